package dev.repscope.settings;

import org.jspecify.annotations.Nullable;

/**
 * The section that a line falls into.
 *
 * @param name as written between the brackets; empty above the first header
 * @param falseHeader if the line stands below something that only looks like a header, a clause that says so
 */
record IniSection(String name, @Nullable String falseHeader) {
    static final IniSection NONE = new IniSection("", null);

    /** Such as {@code [IpDrv.TcpNetDriver]}, where later engines write {@code [/Script/Module.Class]}. */
    boolean isFromUnreal3() {
        return name.matches("(?i)(IpDrv|Engine)\\.\\w+");
    }
}
