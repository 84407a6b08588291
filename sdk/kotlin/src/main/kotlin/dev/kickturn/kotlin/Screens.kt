package dev.kickturn.kotlin

import dev.kickturn.Menu
import dev.kickturn.Page
import dev.kickturn.Screens
import dev.kickturn.Side

/** Adds a panel below the menu page. The block runs ten times a second while the page is shown. */
public fun Menu.addPanel(
    title: String,
    build: (@KickturnDsl Page).() -> Unit,
): Unit = panel(title, build)

/**
 * Adds a screen, which covers the window unless it has a [dock].
 *
 * ```
 * screens("Results") { if (button("again", "Again")) screens.close() }
 * ```
 */
public operator fun Screens.invoke(
    title: String,
    dock: Side? = null,
    width: Double = 0.3,
    build: (@KickturnDsl Page).() -> Unit,
): Unit = if (dock == null) add(title, build) else addDocked(title, dock, width, build)
