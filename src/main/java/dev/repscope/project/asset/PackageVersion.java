package dev.repscope.project.asset;

/** A package's two object versions. Those of Unreal 5 start at 1000; a package of Unreal 4 has 0. */
record PackageVersion(int ue4, int ue5) {
    /** The changes of format that matter here, each with the version that brought it. */
    enum FormatChange {
        OLDEST(342),
        EXPORT_EDITOR_GAME_FLAG(365),
        STRUCT_GUID_IN_TAG(441),
        GATHERED_TEXT(459),
        EXPORT_IS_ASSET_FLAG(485),
        ARRAY_INNER_TAG(500),
        PROPERTY_GUID_IN_TAG(503),
        NAME_HASHES(504),
        EXPORT_DEPENDENCIES(507),
        EXPORT_TEMPLATE(508),
        SET_AND_MAP_TYPES_IN_TAG(509),
        LONG_EXPORT_SIZES(511),
        SOFT_PATH_AS_NAME(514),
        LOCALIZATION_ID(516),
        /** Pin categories became names in 4.19, which has no number of its own. */
        PIN_CATEGORY_AS_NAME(517),
        IMPORT_PACKAGE_NAME(520),
        OPTIONAL_RESOURCES(1003),
        NO_EXPORT_GUID(1005),
        EXPORT_INHERITED_FLAG(1006),
        SOFT_PATH_TABLE(1008),
        EXPORT_TAG_OFFSETS(1010),
        TAG_EXTENSIONS(1011),
        TYPE_TREE_IN_TAG(1012),
        METADATA_OFFSET(1014),
        VERSE_CELLS(1015),
        SAVED_HASH(1016);

        private final int version;

        FormatChange(int version) {
            this.version = version;
        }
    }

    boolean has(FormatChange change) {
        return (change.version < 1000 ? ue4 : ue5) >= change.version;
    }
}
