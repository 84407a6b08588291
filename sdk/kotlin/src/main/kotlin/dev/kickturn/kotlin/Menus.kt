package dev.kickturn.kotlin

import dev.kickturn.Menu
import dev.kickturn.Page

/**
 * Adds a section to the menu page. The block runs ten times a second while the page is shown.
 *
 * ```
 * menu { if (button("reset", "Reset")) best = 0 }
 * ```
 */
public operator fun Menu.invoke(build: (@KickturnDsl Page).() -> Unit): Unit = section(build)
