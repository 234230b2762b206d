# Builds and tests the writer, which needs no engine. Unreal's own build tool builds the plugin.

WRITER := RepScope/Source/RepScope/Private/Writer
OUT := ../../target/unreal
JAR := ../../target/repscope.jar

FLAGS := -std=c++17 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Werror -fno-exceptions -fno-rtti \
	-pthread -MMD -MP -I$(WRITER) -DDOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
FLAGS_address := -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_thread := -g1 -fsanitize=thread
FLAGS_release := -O2

LIBRARY := $(wildcard $(WRITER)/*.cpp)
TESTS := $(wildcard test/*Test.cpp) test/Main.cpp
GAME := $(wildcard test/game/*.cpp)
SOURCES := $(shell find . -name '*.cpp' -o -name '*.h')

.PHONY: check test test-address test-thread end-to-end benchmark format check-format

check: check-format test end-to-end $(OUT)/release/benchmark

test: test-address test-thread

test-address test-thread: test-%: $(OUT)/%/tests $(OUT)/locales/de_DE.UTF-8
	LOCPATH=$(OUT)/locales $<

end-to-end: $(OUT)/address/game $(OUT)/thread/game
	test/end-to-end.sh $(JAR) $^

benchmark: $(OUT)/release/benchmark
	$<

format:
	clang-format -i $(SOURCES)

check-format:
	clang-format --dry-run --Werror $(SOURCES)

# A locale with a decimal comma, for the test that numbers ignore it.
$(OUT)/locales/de_DE.UTF-8:
	mkdir -p $(@D)
	localedef -i de_DE -f UTF-8 $@

define VARIANT
$(OUT)/$(1)/objects/%.o: %.cpp Makefile
	@mkdir -p $$(@D)
	$(CXX) $(FLAGS) $(FLAGS_$(1)) -c $$< -o $$@

$(OUT)/$(1)/tests: $(TESTS:%.cpp=$(OUT)/$(1)/objects/%.o)
$(OUT)/$(1)/game: $(GAME:%.cpp=$(OUT)/$(1)/objects/%.o)
$(OUT)/$(1)/benchmark: $(OUT)/$(1)/objects/benchmark/Royale.o
$(addprefix $(OUT)/$(1)/,tests game benchmark): $(LIBRARY:%.cpp=$(OUT)/$(1)/objects/%.o)
	$(CXX) -pthread $(FLAGS_$(1)) $$^ -o $$@
endef

$(foreach variant,address thread release,$(eval $(call VARIANT,$(variant))))

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
