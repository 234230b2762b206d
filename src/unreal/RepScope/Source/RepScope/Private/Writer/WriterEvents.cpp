// How each of the Writer's events is spelled in capture text.

#include "Writer.h"

namespace repscope {
namespace {

constexpr char kDirectionDecimals = 4;

/// Every JSON reader holds an integer of this size exactly.
constexpr std::uint64_t kHashMask = (std::uint64_t{1} << 53) - 1;

void writeValue(Encoder& json, const char* key, bool value) {
    json.flag(key, value);
}

void writeValue(Encoder& json, const char* key, double value) {
    json.number(key, value);
}

void writeValue(Encoder& json, const char* key, Id value) {
    json.reference(key, value);
}

template <typename Enum>
void writeValue(Encoder& json, const char* key, Enum value) {
    json.text(key, nameOf(value));
}

template <typename T>
void writeOrClear(Encoder& json, const char* key, const std::optional<T>& value) {
    if (value) {
        writeValue(json, key, *value);
    } else {
        json.null(key);
    }
}

/// Writes the fields that differ from `before`; without it, all that a class can have.
Encoder& writeFields(Encoder& json, const ActorFields* before, const ActorFields& after) {
    const auto field = [&](const char* key, auto ActorFields::*member) {
        if (before == nullptr || before->*member != after.*member) {
            writeValue(json, key, after.*member);
        }
    };
    field("bAlwaysRelevant", &ActorFields::alwaysRelevant);
    field("bOnlyRelevantToOwner", &ActorFields::onlyRelevantToOwner);
    field("bNetUseOwnerRelevancy", &ActorFields::netUseOwnerRelevancy);
    field("bNetTemporary", &ActorFields::netTemporary);
    field("bHidden", &ActorFields::hidden);
    field("bRepPhysics", &ActorFields::repPhysics);
    field("collision", &ActorFields::collision);
    field("NetPriority", &ActorFields::netPriority);
    field("NetUpdateFrequency", &ActorFields::netUpdateFrequency);
    field("MinNetUpdateFrequency", &ActorFields::minNetUpdateFrequency);
    field("NetCullDistanceSquared", &ActorFields::netCullDistanceSquared);
    field("NetDormancy", &ActorFields::dormancy);
    field("RemoteRole", &ActorFields::remoteRole);
    if (before != nullptr) {
        field("owner", &ActorFields::owner);
        field("instigator", &ActorFields::instigator);
        field("attachedTo", &ActorFields::attachedTo);
        field("attachedToSkeletalMesh", &ActorFields::attachedToSkeletalMesh);
    }
    return json;
}

Encoder& writeLink(Encoder& json, const Link& link) {
    json.integer("netSpeed", link.netSpeed).integer("rttMs", link.rttMs);
    if (link.loss) {
        json.number("loss", *link.loss);
    }
    if (link.jitterMs) {
        json.integer("jitterMs", *link.jitterMs);
    }
    return json.flag("silent", link.silent).flag("replay", link.replay);
}

void writeSentences(Encoder& json, const char* key, const std::vector<std::string>& sentences) {
    json.array(key);
    for (const std::string& sentence : sentences) {
        json.text(nullptr, sentence);
    }
    json.endArray();
}

void writeObservations(Encoder& json, const std::vector<Observation>& observations) {
    json.array("observations");
    for (const Observation& seen : observations) {
        json.object(nullptr).text("setting", seen.setting).number("value", seen.value).number("proven", seen.proven);
        json.text("evidence", seen.evidence).endObject();
    }
    json.endArray();
}

Encoder& writeRefs(Encoder& json, Refs refs) {
    if (refs.count == 0) {
        return json;
    }
    json.array("refs");
    for (std::size_t i = 0; i < refs.count; ++i) {
        json.reference(nullptr, refs.actors[i]);
    }
    return json.endArray();
}

} // namespace

void Writer::writeSession() {
    const Session& session = sender_->session();
    json_.event("session").integer("format", 1).textIfAny("name", session.name).number("tickRate", session.tickRateHz);
    json_.flag("requiresEnd", true).textIfAny("driver", session.driver).object("settings");
    json_.textIfAny("Engine", session.engine);
    for (const auto& [key, value] : session.settings) {
        json_.number(key.c_str(), value);
    }
    json_.endObject().object("source").text("kind", "plugin").text("description", session.description);
    writeSentences(json_, "assumptions", session.assumptions);
    writeSentences(json_, "unchecked", session.unchecked);
    if (!session.maps.empty()) {
        writeSentences(json_, "maps", session.maps);
    }
    if (!session.observations.empty()) {
        writeObservations(json_, session.observations);
    }
    json_.endObject().endEvent();
}

void Writer::declareClass(std::string_view name, BaseClass base, const ActorFields& defaults, std::string_view path) {
    json_.event("class").text("name", name).text("base", nameOf(base)).textIfAny("path", path);
    writeFields(json_, nullptr, defaults).endEvent();
}

Encoder& Writer::extension(std::string_view className, const char* members) {
    return json_.event("class").text("name", className).flag("extend", true).array(members).object(nullptr);
}

void Writer::declareComponent(std::string_view className, std::string_view name, Condition condition) {
    extension(className, "components").text("name", name).text("condition", nameOf(condition));
    json_.endObject().endArray().endEvent();
}

void Writer::declareProperty(std::string_view className, const Property& property) {
    extension(className, "properties").text("name", property.name).text("condition", nameOf(property.condition));
    json_.textIfAny("component", property.component).endObject().endArray().endEvent();
}

void Writer::declareRpc(std::string_view className, const Rpc& rpc) {
    extension(className, "rpcs").text("name", rpc.name).text("kind", nameOf(rpc.kind)).flag("reliable", rpc.reliable);
    json_.textIfAny("component", rpc.component).endObject().endArray().endEvent();
}

void Writer::unmeasured(std::string_view className, std::string_view member) {
    json_.event("unmeasured").text("class", className).text("member", member).endEvent();
}

void Writer::connect(Id connection, std::string_view name, Id controller, const Link& link) {
    connectionEvent("connect", connection).textIfAny("name", name);
    if (controller != kNone) {
        json_.integer("controller", controller);
    }
    writeLink(json_, link).endEvent();
}

void Writer::link(Id connection, const Link& link) {
    writeLink(connectionEvent("link", connection), link).endEvent();
}

void Writer::view(Id connection, const View& view) {
    connectionEvent("view", connection);
    if (view.player != 0) {
        json_.integer("player", view.player);
    }
    if (view.position) {
        json_.vector("position", *view.position, kPositionDecimals);
    }
    if (view.direction) {
        json_.vector("direction", *view.direction, kDirectionDecimals);
    }
    if (view.target) {
        json_.reference("target", *view.target);
    }
    if (view.controller) {
        json_.reference("controller", *view.controller);
    }
    json_.endEvent();
}

void Writer::level(Id connection, std::string_view name, bool loaded) {
    connectionEvent("level", connection).text("level", name).flag("loaded", loaded).endEvent();
}

void Writer::measured(Id connection, std::int64_t bytes, int channels, std::optional<std::int64_t> packetsLost) {
    connectionEvent("measured", connection).integer("bytes", bytes).integer("channels", channels);
    if (packetsLost) {
        json_.integer("packetsLost", *packetsLost);
    }
    json_.endEvent();
}

void Writer::measuredReplication(double milliseconds) {
    json_.event("measured").number("replicationMs", milliseconds).endEvent();
}

void Writer::measuredCapture(double milliseconds) {
    json_.event("measured").number("captureMs", milliseconds).endEvent();
}

void Writer::disconnect(Id connection, std::string_view reason) {
    connectionEvent("disconnect", connection).textIfAny("reason", reason).endEvent();
}

void Writer::spawn(const Spawn& spawn, std::string_view className, const std::optional<Vec3>& position,
                   const ActorFields& defaults, const ActorFields& fields) {
    actorEvent("spawn", spawn.actor).text("class", className).textIfAny("name", spawn.name);
    if (position) {
        json_.vector("position", *position, kPositionDecimals);
    }
    if (spawn.placed) {
        json_.flag("placed", true);
    }
    writeFields(json_.textIfAny("level", spawn.level), &defaults, fields).endEvent();
}

void Writer::set(Id actor, const ActorFields& before, const ActorFields& after) {
    if (!(before == after)) {
        writeFields(actorEvent("set", actor), &before, after).endEvent();
    }
}

void Writer::move(Id actor, const Vec3& position, int bits) {
    json_.move(actor, position, bits);
}

void Writer::change(Id actor, std::string_view property, int bits, std::optional<std::uint64_t> hash, int totalBits,
                    Refs refs) {
    actorEvent("change", actor).text("property", property).bits(bits);
    if (totalBits != kNoBits) {
        json_.integer("totalBits", totalBits);
    }
    if (hash) {
        json_.integer("value", static_cast<std::int64_t>(*hash & kHashMask));
    }
    writeRefs(json_, refs).endEvent();
}

void Writer::condition(Id actor, std::string_view property, Condition condition) {
    actorEvent("condition", actor).text("property", property).text("condition", nameOf(condition)).endEvent();
}

void Writer::active(Id actor, std::string_view property, bool isActive) {
    actorEvent("condition", actor).text("property", property).flag("active", isActive).endEvent();
}

void Writer::rpc(Id actor, std::string_view name, int bits, Refs refs) {
    writeRefs(actorEvent("rpc", actor).text("name", name).bits(bits), refs).endEvent();
}

void Writer::force(Id actor) {
    actorEvent("force", actor).endEvent();
}

void Writer::flush(Id actor) {
    actorEvent("flush", actor).endEvent();
}

void Writer::tearOff(Id actor) {
    actorEvent("tearOff", actor).endEvent();
}

void Writer::destroy(Id actor) {
    actorEvent("destroy", actor).endEvent();
}

void Writer::gameOverride(Id actor, Id connection, const Override& answers) {
    actorEvent("override", actor).integer("connection", connection);
    writeOrClear(json_, "relevant", answers.relevant);
    writeOrClear(json_, "priority", answers.priority);
    writeOrClear(json_, "dormant", answers.dormant);
    writeOrClear(json_, "paused", answers.paused);
    json_.endEvent();
}

void Writer::mark(std::string_view label) {
    json_.event("mark").text("label", label).endEvent();
}

} // namespace repscope
