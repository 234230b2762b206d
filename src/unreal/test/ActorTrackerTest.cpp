#include "ActorTracker.h"

#include "Capture.h"

namespace repscope::test {
namespace {

/// Actors 1 and 2 at the origin, of a class that declares ReplicatedMovement.
struct TwoActors : Capture {
    TwoActors() {
        barrel.property({kReplicatedMovement});
        state.position = Vec3{};
        actors.spawn({1}, barrel, state);
        actors.spawn({2}, barrel, state);
        fromHere();
    }

    ClassTracker classes{writer};
    TrackedClass& barrel = classes.declare("Barrel", BaseClass::Actor, {});
    ActorTracker actors{writer};
    ActorState state;
};

} // namespace

TEST_CASE_FIXTURE(TwoActors, "an actor that has not changed writes nothing") {
    state.position = Vec3{0.001, 0, 0};
    actors.update(1, state);
    CHECK(events() == "");
}

TEST_CASE_FIXTURE(TwoActors, "spawn and set hold only the fields that differ") {
    state.fields.netPriority = 2.5;
    state.fields.owner = 1;
    actors.spawn({3, "Keg", true, "Cellar"}, barrel, state);
    state.fields.hidden = true;
    state.fields.owner = kNone;
    actors.update(3, state);
    CHECK(events() == "{'e':'spawn','actor':3,'class':'Barrel','name':'Keg','position':[0,0,0],'placed':true,"
                      "'level':'Cellar','NetPriority':2.5,'owner':1}\n"
                      "{'e':'set','actor':3,'bHidden':true,'owner':null}\n");
}

TEST_CASE_FIXTURE(TwoActors, "a reference waits until its actor is spawned, even if that is the actor itself") {
    ActorState rootless;
    rootless.fields.instigator = 3;
    rootless.fields.owner = 4;
    actors.spawn({3}, barrel, rootless);
    actors.spawn({4}, barrel, {});
    actors.update(3, rootless);
    CHECK(events() == "{'e':'spawn','actor':3,'class':'Barrel'}\n{'e':'set','actor':3,'instigator':3}\n"
                      "{'e':'spawn','actor':4,'class':'Barrel'}\n{'e':'set','actor':3,'owner':4}\n");
}

TEST_CASE_FIXTURE(TwoActors, "a destroyed actor is never named again") {
    state.fields.owner = 2;
    actors.update(1, state);
    fromHere();
    actors.destroy(2);
    actors.destroy(2);
    actors.update(2, {});
    actors.relevancy(2, 1, true);
    actors.update(1, state);
    state.fields.owner = kNone;
    actors.update(1, state);
    CHECK(events() == "{'e':'destroy','actor':2}\n");
}

TEST_CASE_FIXTURE(TwoActors, "an owner and its possession swap places without a cycle") {
    state.fields.owner = 2;
    actors.update(1, state);
    fromHere();
    state.fields.owner = 1;
    actors.update(2, state);
    state.fields.owner = kNone;
    actors.update(1, state);
    CHECK(events() == "{'e':'set','actor':1,'owner':null}\n{'e':'set','actor':2,'owner':1}\n");
}

TEST_CASE_FIXTURE(TwoActors, "replicated movement moves an actor exactly when its value changes") {
    state.movement = Sample{90, 1};
    actors.update(1, state);
    state.position = Vec3{0.2, 0, 0}; // Lost to quantisation.
    actors.update(1, state);
    state.movement = Sample{98, 2}; // A turn on the spot.
    actors.update(1, state);
    CHECK(events() == "{'e':'move','actor':1,'position':[0,0,0],'bits':90}\n"
                      "{'e':'move','actor':1,'position':[0.2,0,0],'bits':98}\n");
}

TEST_CASE_FIXTURE(TwoActors, "a new actor's movement is a change, unless it sleeps where the map put it") {
    state.movement = Sample{90, 1};
    state.fields.dormancy = Dormancy::Initial;
    actors.spawn({3, "", true}, barrel, state);
    actors.spawn({4, "", false}, barrel, state);
    const std::string written = events();
    CHECK(!contains(written, "'move','actor':3"));
    CHECK(contains(written, "'move','actor':4"));
}

TEST_CASE_FIXTURE(TwoActors, "movement that is not replicated is switched off before the first move") {
    for (const double x : {1.0, 2.0}) {
        state.position = Vec3{x, 0, 0};
        actors.update(1, state);
    }
    state.movement = Sample{90, 1};
    actors.update(1, state);
    CHECK(events() == "{'e':'condition','actor':1,'property':'ReplicatedMovement','active':false}\n"
                      "{'e':'move','actor':1,'position':[1,0,0]}\n{'e':'move','actor':1,'position':[2,0,0]}\n"
                      "{'e':'condition','actor':1,'property':'ReplicatedMovement','active':true}\n"
                      "{'e':'move','actor':1,'position':[2,0,0],'bits':90}\n");
}

TEST_CASE_FIXTURE(TwoActors, "an actor keeps its own position when it is attached") {
    const TrackedClass& torch = classes.declare("Torch", BaseClass::Actor, {});
    state.position = Vec3{5, 0, 0};
    actors.spawn({3}, torch, state);
    fromHere();
    state.fields.attachedTo = 1;
    actors.update(3, state);
    CHECK(events() == "{'e':'set','actor':3,'attachedTo':1}\n{'e':'move','actor':3,'position':[5,0,0]}\n");
}

TEST_CASE_FIXTURE(TwoActors, "an impossible position is marked once, and the capture goes on") {
    state.position = Vec3{std::nan(""), 0, 0};
    actors.update(1, state);
    state.position = Vec3{0, 0, -1e11};
    actors.update(1, state);
    CHECK(events() == "{'e':'mark','label':'actor 1 has a position that cannot be recorded'}\n");
}

TEST_CASE_FIXTURE(TwoActors, "numbers that the recorder would refuse are clamped") {
    state.fields.netPriority = -1;
    state.fields.netCullDistanceSquared = HUGE_VAL;
    actors.update(1, state);
    actors.update(1, state);
    CHECK(events() ==
          "{'e':'set','actor':1,'NetPriority':0,'NetCullDistanceSquared':340282346638528859811704183484516925440}\n");
}

TEST_CASE_FIXTURE(TwoActors, "an actor is torn off once") {
    state.tornOff = true;
    actors.update(1, state);
    actors.update(1, state);
    CHECK(events() == "{'e':'tearOff','actor':1}\n");
}

TEST_CASE_FIXTURE(TwoActors, "leaving DORM_Initial for DORM_DormantAll is a flush") {
    state.fields.dormancy = Dormancy::Initial;
    actors.update(1, state);
    fromHere();
    state.fields.dormancy = Dormancy::DormantAll;
    actors.update(1, state);
    CHECK(events() == "{'e':'flush','actor':1}\n");
}

TEST_CASE_FIXTURE(TwoActors, "a pause is written when it begins, and cleared when it ends") {
    for (const bool paused : {true, true, false}) {
        actors.relevancy(1, 7, true, paused);
    }
    CHECK(events() ==
          "{'e':'override','actor':1,'connection':7,'relevant':true,'priority':null,'dormant':null,'paused':true}\n"
          "{'e':'override','actor':1,'connection':7,'relevant':true,'priority':null,'dormant':null,'paused':null}\n");
}

TEST_CASE_FIXTURE(TwoActors, "a member is called unmeasured once") {
    const std::string& cue = barrel.rpc({"Cue"});
    fromHere();
    barrel.unmeasured(cue);
    barrel.unmeasured(cue);
    CHECK(events() == "{'e':'unmeasured','class':'Barrel','member':'Cue'}\n");
}

TEST_CASE_FIXTURE(TwoActors, "the game's relevancy is written at first and when it changes") {
    for (const bool relevant : {false, false, true}) {
        actors.relevancy(1, 7, relevant);
    }
    CHECK(events() ==
          "{'e':'override','actor':1,'connection':7,'relevant':false,'priority':null,'dormant':null,'paused':null}\n"
          "{'e':'override','actor':1,'connection':7,'relevant':true,'priority':null,'dormant':null,'paused':null}\n");
}

TEST_CASE_FIXTURE(TwoActors, "classes get names that the recorder does not know yet") {
    CHECK(classes.declare("PlayerState", BaseClass::PlayerState, {}).name() == "APlayerState");
    CHECK(classes.declare("BARREL", BaseClass::Actor, {}).name() == "BARREL_2");
    CHECK(classes.declare("Barrel", BaseClass::Actor, {}).name() == "Barrel_3");
}

TEST_CASE_FIXTURE(TwoActors, "a member is declared at its first mention only") {
    for (const char* component : {"Fuse", "FUSE"}) {
        barrel.component(component, Condition::OwnerOnly);
        CHECK(barrel.property({"Lit", Condition::SkipOwner, component}) == "Fuse.Lit");
        CHECK(barrel.rpc({"Hiss", RpcKind::Client, true, component}) == "Fuse.Hiss");
    }
    CHECK(events() ==
          "{'e':'class','name':'Barrel','extend':true,'components':[{'name':'Fuse','condition':'COND_OwnerOnly'}]}\n"
          "{'e':'class','name':'Barrel','extend':true,"
          "'properties':[{'name':'Lit','condition':'COND_SkipOwner','component':'Fuse'}]}\n"
          "{'e':'class','name':'Barrel','extend':true,"
          "'rpcs':[{'name':'Hiss','kind':'Client','reliable':true,'component':'Fuse'}]}\n");
}

} // namespace repscope::test
