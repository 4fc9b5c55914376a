/**
 * Shows a runtime to open pages. Read {@code Session} first.
 *
 * <p>Only the game thread touches the runtime. When a tick ends it copies what a page is looking at into a {@code Frame},
 * a few times a second and only if the page has taken the last. Describing, explaining and sending happen on the server's
 * threads, from those copies. Records named {@code ...View} are what the page receives, and its {@code types.ts} is
 * generated from them.
 */
@NullMarked
package dev.wits.workbench.live;

import org.jspecify.annotations.NullMarked;
