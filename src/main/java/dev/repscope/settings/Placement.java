package dev.repscope.settings;

import org.jspecify.annotations.Nullable;

/** Whether the engine would read a key from the section and file that it stands in. */
record Placement(NetDriver driver) {
    /** Null for a line that is read. */
    @Nullable
    String whyNotRead(IniLine line, Key key) {
        Key.Home home = key.home();
        String belongs = "; it belongs under " + (home == Key.Home.DRIVER ? driverPlace() : home.place());
        if (!isSectionOf(home, line)) {
            if (home == Key.Home.DRIVER && NetDriver.isDriverSection(line.section())) {
                return "the driver is taken to be [" + driver.section() + "]. If the game uses [" + line.section()
                        + "], add the ini whose NetDriverDefinitions says so";
            }
            return wrongSection(line) + belongs;
        }
        if (!line.file().isReadFor(home)) {
            return "the section is right, but this file is " + line.file().description() + belongs;
        }
        if (line.isIn(NetDriver.BASE_SECTION) && driver.derivesFromIpNetDriver() && key != Key.REPLICATION_DRIVER) {
            return "the engine's own IpNetDriver section overrules this one" + belongs;
        }
        return null;
    }

    static boolean isConsoleSection(IniLine line) {
        return line.isIn("SystemSettings")
                || line.isIn("ConsoleVariables")
                || (line.isIn("Startup") && line.file() == IniKind.CONSOLE_VARIABLES);
    }

    private boolean isSectionOf(Key.Home home, IniLine line) {
        return switch (home) {
            case DRIVER -> driver.rankOf(line) >= 0;
            case PLAYER -> line.isIn("/Script/Engine.Player") || line.isIn("/Script/Engine.LocalPlayer");
            case ENGINE -> line.isIn("/Script/Engine.Engine") || line.isIn("/Script/Engine.GameEngine");
            case CONSOLE -> isConsoleSection(line);
            case NETWORK_MANAGER -> line.isIn("/Script/Engine.GameNetworkManager");
            case REPSCOPE -> false;
        };
    }

    private static String wrongSection(IniLine line) {
        String section = "[" + line.section() + "]";
        if (line.section().isEmpty()) {
            return "it stands above the first section";
        }
        boolean unreal3 = line.section().matches("(?i)(IpDrv|Engine)\\.\\w+");
        return section + (unreal3 ? " is an Unreal Engine 3 section" : " is the wrong section");
    }

    private String driverPlace() {
        return "[" + driver.section() + "] in the Engine ini";
    }
}
