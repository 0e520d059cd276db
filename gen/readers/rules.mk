# Draco has no C interface, so one file is C++.

CXXFLAGS ?= -O2 -g

$(BUILD)/gen/readers/draco.o: gen/readers/draco.cpp | libraries
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -Wall -Wextra $(if $(WERROR),-Werror) -Igen \
		$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags draco)) \
		$(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<

-include $(BUILD)/gen/readers/draco.d
