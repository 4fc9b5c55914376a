/**
 * Serves Preview, Definitions and Tree file. {@link dev.wits.workbench.design.DesignService} keeps a document for each domain and
 * each tree file, and none of its work is on the game thread.
 */
@NullMarked
package dev.wits.workbench.design;

import org.jspecify.annotations.NullMarked;
