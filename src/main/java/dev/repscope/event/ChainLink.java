package dev.repscope.event;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An actor's place in the forest of owners, or in that of attachments. It knows how deep its own subtree is, so that a
 * new parent is checked in a few steps however many actors hang below.
 */
final class ChainLink {
    private static final int[] NO_CHILDREN = {};
    private static final int ABSENT = -1;

    private @Nullable ChainLink parent;
    private boolean removed;

    /** How many children have each height. */
    private int[] childrenByHeight = NO_CHILDREN;

    /** Whether this is {@code other} or hangs below it. */
    boolean leadsTo(ChainLink other) {
        for (ChainLink link = this; link != null; link = link.parent()) {
            if (link == other) {
                return true;
            }
        }
        return false;
    }

    /** The links above this one. */
    int depth() {
        int depth = 0;
        for (ChainLink link = parent(); link != null; link = link.parent()) {
            depth++;
        }
        return depth;
    }

    /** The links in the longest chain below this one. */
    int height() {
        int height = childrenByHeight.length;
        while (height > 0 && childrenByHeight[height - 1] == 0) {
            height--;
        }
        return height;
    }

    void moveUnder(@Nullable ChainLink newParent) {
        reportHeight(height(), ABSENT);
        parent = newParent;
        reportHeight(ABSENT, height());
    }

    /** Leaves the forest; its children become roots. */
    void remove() {
        moveUnder(null);
        removed = true;
    }

    private @Nullable ChainLink parent() {
        return parent == null || parent.removed ? null : parent;
    }

    /** Tells the parent, which tells its own in turn, that this child's height has changed. */
    private void reportHeight(int before, int after) {
        ChainLink above = parent();
        if (above != null && before != after) {
            int aboveBefore = above.height();
            above.countChild(before, -1);
            above.countChild(after, 1);
            above.reportHeight(aboveBefore, above.height());
        }
    }

    private void countChild(int height, int change) {
        if (height == ABSENT) {
            return;
        }
        if (height >= childrenByHeight.length) {
            childrenByHeight = Arrays.copyOf(childrenByHeight, height + 1);
        }
        childrenByHeight[height] += change;
    }
}
