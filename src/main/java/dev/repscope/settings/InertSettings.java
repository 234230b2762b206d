package dev.repscope.settings;

import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOT_MODELLED;
import static java.util.stream.Collectors.joining;

import dev.repscope.event.ActorField;
import dev.repscope.text.ShellWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds settings that were read properly and still change nothing. */
final class InertSettings {
    private static final Set<Key> LISTEN_KEYS =
            Set.of(Key.TOTAL_NET_BANDWIDTH, Key.MIN_DYNAMIC_BANDWIDTH, Key.MAX_DYNAMIC_BANDWIDTH);

    private static final Set<Key> PUSH_KEYS = Set.of(Key.PUSH_MODEL, Key.IRIS_PUSH_MODE, Key.IRIS_FORCE_NET_UPDATE);
    private static final int NAMES_SHOWN = 4;

    private final ServerValues values;
    private final ConnectionRate rate;
    private final ReplicationKind system;

    InertSettings(ServerValues values, ConnectionRate rate, ReplicationKind system) {
        this.values = values;
        this.rate = rate;
        this.system = system;
    }

    List<SettingWarning> find(List<ClassAssignment> classAssignments) {
        List<SettingWarning> warnings = new ArrayList<>();
        List<Assignment> forOtherSystems = new ArrayList<>();
        Stream<ServerAssignment> server = values.all().stream().filter(this::deservesWarning);
        for (Assignment given :
                Stream.<Assignment>concat(server, classAssignments.stream()).toList()) {
            if (SystemKeys.reads(system, given) || given.origin().layer() == Origin.Layer.COMMAND_LINE) {
                check(given).ifPresent(warnings::add);
            } else if (given.origin().isFile()) {
                forOtherSystems.add(given);
            }
        }
        if (!forOtherSystems.isEmpty()) {
            warnings.add(noteOn(forOtherSystems));
        }
        return warnings;
    }

    Optional<SettingWarning> check(Assignment given) {
        if (!SystemKeys.reads(system, given)) {
            return Optional.of(inert(given, system.description() + " does not read it"));
        }
        return given instanceof ClassAssignment forClass ? checkClass(forClass) : checkServer((ServerAssignment) given);
    }

    /** A recorder writes down defaults too, which nobody chose, and PktLoss=0 is just what the model does. */
    private boolean deservesWarning(ServerAssignment given) {
        Key key = given.key();
        boolean evenAtItsDefault = given.origin().layer() == Origin.Layer.COMMAND_LINE
                || (given.origin().isFile()
                        && SystemKeys.reads(system, key)
                        && !key.home().isIrisSection());
        return values.isGiven(key)
                && (!values.hasDefaultValue(key) || (evenAtItsDefault && key.home() != KeyHome.PACKET_SIMULATION));
    }

    /** A project keeps the settings of a system that it has turned off, as Lyra does, which is no mistake. */
    private SettingWarning noteOn(List<Assignment> unread) {
        Assignment first = unread.get(0);
        String names = unread.stream().limit(NAMES_SHOWN).map(Assignment::name).collect(joining(", "))
                + (unread.size() > NAMES_SHOWN ? " and " + (unread.size() - NAMES_SHOWN) + " more" : "");
        return new SettingWarning(
                SettingWarning.Kind.NOTE,
                first.name(),
                first.origin().label(),
                "These have no effect, since " + system.description() + " does not read them: " + names);
    }

    private Optional<SettingWarning> checkServer(ServerAssignment given) {
        Key key = given.key();
        boolean pollsWhenDirty = system == ReplicationKind.IRIS && values.flag(Key.IRIS_POLL_WHEN_DIRTY);
        String instead = pollsWhenDirty && PUSH_KEYS.contains(key) ? null : key.whyUnmodelled();
        if (instead != null) {
            return Optional.of(
                    SettingWarning.about(given, NOT_MODELLED, "has no effect in the model, where " + instead));
        }
        if (key == Key.IRIS_POLL_WHEN_DIRTY && pollsWhenDirty && !IrisSettings.pushModelCanPoll(values)) {
            return Optional.of(inert(given, "it needs net.IsPushModelEnabled=1 and net.Iris.EnableForceNetUpdate=0"));
        }
        String why = LISTEN_KEYS.contains(key)
                ? whyNotShared()
                : ConnectionRate.KEYS.contains(key) && !values.hasDefaultValue(key)
                        ? whyNotTheRate(given)
                        : EmulationNotes.whyInert(key, values);
        return Optional.ofNullable(why).map(reason -> inert(given, reason));
    }

    private Optional<SettingWarning> checkClass(ClassAssignment given) {
        return given.field() == ActorField.MIN_NET_UPDATE_FREQUENCY && !values.flag(Key.ADAPTIVE_FREQUENCY)
                ? Optional.of(inert(given, "it is read only with net.UseAdaptiveNetUpdateFrequency=1"))
                : Optional.empty();
    }

    private @Nullable String whyNotShared() {
        if (!values.flag(Key.LISTEN_SERVER)) {
            return "a dedicated server never applies it (ListenServer=true models a listen server). " + theLimit();
        }
        if (values.flag(Key.LAN)) {
            return "a listen server does not share out its bandwidth in LAN play. " + theLimit();
        }
        return values.isNumber(Key.NET_SPEED) ? "NetSpeed overrules it" : null;
    }

    private @Nullable String whyNotTheRate(ServerAssignment given) {
        if (values.isNumber(Key.NET_SPEED)) {
            return given.origin().isUser() ? "NetSpeed overrules it" : null;
        }
        Key key = given.key();
        if (ConnectionRate.isRequestInServerFile(given)) {
            return "it is the client's request, and this file is the server's (if clients have it too, pass --set "
                    + ShellWord.quoted(given.text()) + "). " + theLimit();
        }
        boolean lan = values.flag(Key.LAN);
        if (lan
                ? key == Key.CONFIGURED_INTERNET_SPEED || key == Key.MAX_INTERNET_CLIENT_RATE
                : key == Key.CONFIGURED_LAN_SPEED) {
            // Projects set the keys for both kinds of play together, which is no mistake.
            boolean bothKindsSet = values.isGiven(lan ? Key.CONFIGURED_LAN_SPEED : Key.CONFIGURED_INTERNET_SPEED);
            return bothKindsSet ? null : "it is " + (lan ? "not" : "only") + " read with Lan=true. " + theLimit();
        }
        if (key == Key.MAX_INTERNET_CLIENT_RATE && given.integer() <= ConnectionRate.IGNORED_INTERNET_CAP) {
            return "the engine ignores a value of " + ConnectionRate.IGNORED_INTERNET_CAP + " or less. " + theLimit();
        }
        int before = values.ifNotGiven(key).integer();
        // A recording that holds the server's caps alone does not tell what its clients asked for.
        boolean requestUnknown =
                !given.origin().isChosen() && rate.limit().origin().equals(Origin.DEFAULT);
        int reached = requestUnknown ? ConnectionRate.cap(values).integer() : rate.bytesPerSecond();
        return given.integer() > before && reached <= before ? raiseTogether(lan) : null;
    }

    private String raiseTogether(boolean lan) {
        String keys = lan
                ? "MaxClientRate and the client's ConfiguredLanSpeed"
                : "MaxClientRate, MaxInternetClientRate and the client's ConfiguredInternetSpeed";
        return "the rate is the lowest of " + keys + ". " + theLimit();
    }

    private String theLimit() {
        return "Each connection is limited to " + rate.bytesPerSecond() + " bytes a second by " + rate.describeLimit();
    }

    private static SettingWarning inert(Assignment given, String why) {
        return SettingWarning.about(given, INERT, "has no effect: " + why);
    }
}
