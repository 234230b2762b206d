package dev.repscope.project.asset;

import dev.repscope.text.Units;

/** How much of a package is read. docs/project.md lists these. */
final class PackageLimits {
    static final int SUMMARY_BYTES = 64 << 10;

    /** The name, import and export tables together. */
    static final int TABLE_BYTES = 128 << 20;

    /** Tags come first in an export, so the rest of a larger one is left unread. */
    static final int EXPORT_BYTES = 8 << 20;

    static final int NAME_LENGTH = 1_024;

    /** Links in a chain of outers or of attachments. */
    static final int DEPTH = 64;

    private PackageLimits() {}

    static int require(long amount, int limit, String what) {
        if (amount < 0 || amount > limit) {
            throw UnreadablePackageException.damaged(
                    Units.count(amount) + " " + what + ", where at most " + Units.count(limit) + " can be");
        }
        return (int) amount;
    }
}
