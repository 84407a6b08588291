/**
 * The preview page. All poses are computed here, by the host; the page's scripts only draw them.
 * Start at {@link dev.kickturn.preview.internal.Preview}.
 */
@NullMarked
package dev.kickturn.preview.internal;

import org.jspecify.annotations.NullMarked;
