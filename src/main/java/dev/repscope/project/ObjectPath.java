package dev.repscope.project;

/** Such as {@code /Game/Weapons/WeapGun.WeapGun_C}, or {@code /Script/ShooterGame.ShooterWeapon} for C++. */
record ObjectPath(String packageName, String name) {
    static final String SCRIPT = "/Script/";

    /** A package alone stands for the asset of its own name. Play-in-editor prefixes are dropped. */
    static ObjectPath parse(String text) {
        String path = text.replaceAll("(?i)UEDPIE_\\d++_", "");
        int dot = path.indexOf('.');
        return dot < 0
                ? new ObjectPath(path, path.substring(path.lastIndexOf('/') + 1))
                : new ObjectPath(path.substring(0, dot), path.substring(dot + 1));
    }

    boolean isNative() {
        return packageName.regionMatches(true, 0, SCRIPT, 0, SCRIPT.length());
    }

    String module() {
        return packageName.substring(SCRIPT.length());
    }

    @Override
    public String toString() {
        return packageName + "." + name;
    }
}
