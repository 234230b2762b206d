package dev.repscope.replication;

import java.util.ArrayList;
import java.util.List;

/** Draws from every setting that the model obeys. */
final class RandomSettings {
    /** The chance in percent that a key is given, the key, and the values to pick from. */
    private static final String TABLE = """
            70 RelevantTimeout 0 0.25 0.5 1 1.2 2
            20 SpawnPrioritySeconds 0 0.1 3
            20 KeepAliveTime 0 0.5
            12 NetServerMaxTickRate 7 20 45
            12 MaxNetTickRate 0 6 12 25
            15 NetSpeed 2000 8000 1000000
            5 MaxClientRate 3000 20000
            5 MaxInternetClientRate 2000 5000
            5 ConfiguredInternetSpeed 1000 9000
            5 ConfiguredLanSpeed 6000
            5 Lan true
            12 ListenServer true
            20 TotalNetBandwidth 9000 20000
            20 MinDynamicBandwidth 1000
            20 MaxDynamicBandwidth 15000
            5 bUseDistanceBasedRelevancy false
            25 net.UseAdaptiveNetUpdateFrequency 1
            10 net.DisableRandomNetUpdateDelay 1
            5 net.DormancyEnable 0
            25 net.DormancyHysteresis 0.1 1
            20 net.MaxRPCPerNetUpdate 0 1 8
            15 net.AllowReliableMulticastToNonRelevantChannels 0
            15 net.DiscardTornOffActorRPCs 0
            20 net.PartialBunchReliableThreshold 0 1 2 3
            15 net.MaxConstructedPartialBunchSizeBytes 30 2000
            20 Engine 4.27
            20 RELIABLE_BUFFER 2 4 8 16
            15 RttMs 0 100 700
            25 Model.Jitter 0 0.5 1
            20 Model.AckDelayTicks 1 4 20
            40 Model.IdlePackets false
            30 Model.ExportPaths false
            10 C0:NetUpdateFrequency 0 3 100
            10 C1:NetDormancy DORM_Initial DORM_DormantAll DORM_Awake
            10 C2:NetCullDistance 3000 40000
            10 C0:base Pawn Actor PlayerController Info
            10 C*:FlushOnChange true
            5 C1:RemoteRole AutonomousProxy None
            5 C2:bAlwaysRelevant true false
            10 C*.P0:Condition COND_OwnerOnly COND_Dynamic COND_InitialOnly
            10 C*.Part:Condition COND_NetGroup COND_SkipOwner
            10 C*.R0:Reliable true false
            """;

    private static final String GRAPH_TABLE = """
            100 Replication Graph
            45 Graph.Routing Lyra
            50 Graph.CellSize 500 4000 30000
            20 Graph.SpatialBiasX 0 -3000
            20 Graph.SpatialBiasY 0 5000
            60 Graph.FrequencyBuckets 1 2 9
            40 Graph.DestructInfoMaxDistance 0 2000 8000
            20 Net.RepGraph.TrickleDistCullOnDormancyNodes 0
            40 Net.RepGraph.DormantDynamicActorsDestruction 1
            90 Net.RepGraph.DormantCellsTTLDefault 0 3 20
            20 Net.RepGraph.OutOfRangeDistanceCheckRatio 0 2
            30 C0:GraphNode NotRouted Spatialize_Static Spatialize_Dormancy Dependent Owner
            20 C1:GraphNode NotRouted RelevantAllConnections Spatialize_Static Spatialize_Dynamic Owner
            15 C2:GraphNode Spatialize_Static Dependent
            30 C0:NetDormancy DORM_DormantAll
            30 C0:NetCullDistance 2000 5000
            20 C1:base PlayerState
            20 C*:ReplicationPeriodFrame 1 2 7
            20 C0:ActorChannelFrameTimeout 0 1 30
            15 C2:ActorChannelFrameTimeout 0 1 30
            """;

    private static final String IRIS_TABLE = """
            100 Replication Iris
            5 DefaultSpatialFilterName None
            20 DefaultCullDistance 3000
            30 DefaultFrameCountBeforeCulling 0 1 20
            30 DefaultHysteresisFrameCount 0 2
            20 InnerRadius 0 5000
            20 OuterRadius 5000 30000
            20 OutsidePriority 0 0.3 1
            20 net.Iris.ReplicationWriterMaxAllowedPacketsIfNotHugeObject 1 2
            20 net.Iris.ReplicationWriterMaxDestroyObjectsPerFrame 1 3
            40 net.UnreliableRPCQueueSize 1 3
            20 net.ReliableRPCQueueSize 1 4
            10 net.Iris.UseFrequencyBasedPolling 0
            10 net.Iris.UseDormancyToFilterPolling 0
            10 net.Iris.EnableDeltaCompression 0
            40 net.IsPushModelEnabled 1
            40 Model.IrisPollWhenDirty true
            20 Model.IrisDeltaScale 0 0.3
            15 C0:IrisFilter None Spatial NotRouted
            15 C3:IrisFilter None Spatial
            20 C0:IrisPrioritizer Fixed CountLimiter
            15 C2:ReplicationPeriodFrame 1 5
            15 C0:IrisPollFrequency 0 4
            """;

    private static final String LINK_TABLE = """
            15 PktEmulationProfile Average Bad
            60 PktLoss 2 10 30 60
            30 PktIncomingLoss 5 40 90
            15 PktLag 40 300
            15 PktLagVariance 30 200
            15 PktLagMax 50 400
            10 PktJitter 20 150
            15 PktIncomingLagMax 100 500
            5 Loss 0 0.2
            10 JitterMs 30 200
            25 Model.LossBurstMs 100 600
            20 Model.OutageMs 300 2000
            60 Model.OutageAtSeconds 0.5 2
            15 ConnectionTimeout 0.7 1.8
            """;

    private RandomSettings() {}

    static List<String> drawForLinks(Chance chance) {
        return draw(chance, LINK_TABLE);
    }

    static List<String> draw(Chance chance) {
        return draw(chance, TABLE);
    }

    static List<String> drawForGraph(Chance chance) {
        return draw(chance, GRAPH_TABLE);
    }

    static List<String> drawForIris(Chance chance) {
        return draw(chance, IRIS_TABLE);
    }

    private static List<String> draw(Chance chance, String table) {
        List<String> settings = new ArrayList<>();
        table.lines().map(line -> List.of(line.split(" ", -1))).forEach(row -> {
            if (chance.percent(Integer.parseInt(row.get(0)))) {
                settings.add(row.get(1) + "=" + chance.of(row.subList(2, row.size())));
            }
        });
        return settings;
    }
}
