package dev.repscope.event;

/** The replication inputs that a class, a spawn, a {@code set} event or a class setting can give an actor. */
public enum ActorField implements EngineNamed {
    ALWAYS_RELEVANT("bAlwaysRelevant", Kind.FLAG),
    ONLY_RELEVANT_TO_OWNER("bOnlyRelevantToOwner", Kind.FLAG),
    USE_OWNER_RELEVANCY("bNetUseOwnerRelevancy", Kind.FLAG),
    NET_TEMPORARY("bNetTemporary", Kind.FLAG),
    HIDDEN("bHidden", Kind.FLAG),
    REP_PHYSICS("bRepPhysics", Kind.FLAG),
    COLLISION("collision", Kind.FLAG),
    ATTACHED_TO_SKELETAL_MESH("attachedToSkeletalMesh", Kind.FLAG),
    NET_PRIORITY("NetPriority", Kind.NUMBER),
    NET_UPDATE_FREQUENCY("NetUpdateFrequency", Kind.NUMBER),
    MIN_NET_UPDATE_FREQUENCY("MinNetUpdateFrequency", Kind.NUMBER),
    NET_CULL_DISTANCE_SQUARED("NetCullDistanceSquared", Kind.NUMBER),
    NET_DORMANCY("NetDormancy", Kind.DORMANCY),
    REMOTE_ROLE("RemoteRole", Kind.ROLE),
    OWNER("owner", Kind.ACTOR),
    INSTIGATOR("instigator", Kind.ACTOR),
    ATTACHED_TO("attachedTo", Kind.ACTOR);

    /** The other spelling of {@link #NET_CULL_DISTANCE_SQUARED}, in centimetres. Readers square it. */
    public static final String NET_CULL_DISTANCE = "NetCullDistance";

    /** The type of a field's value. */
    public enum Kind {
        FLAG,
        NUMBER,
        DORMANCY,
        ROLE,
        ACTOR
    }

    private final String engineName;
    private final Kind kind;

    ActorField(String engineName, Kind kind) {
        this.engineName = engineName;
        this.kind = kind;
    }

    @Override
    public String engineName() {
        return engineName;
    }

    public Kind kind() {
        return kind;
    }
}
