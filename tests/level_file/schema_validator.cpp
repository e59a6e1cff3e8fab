#include "schema_validator.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>

namespace match3::test {
namespace {

// NOLINTBEGIN(misc-no-recursion): as deep as the schema
class Validator {
public:
    explicit Validator(const Json& root) : root_{root} {}

    [[nodiscard]] bool fits(const Json& value, const Json& schema) const {
        if (schema.is_boolean()) return schema.get<bool>();
        for (const auto& [keyword, rule] : schema.get_ref<const Json::object_t&>())
            if (!obeys(value, keyword, rule, schema)) return false;
        return true;
    }

private:
    [[nodiscard]] bool obeys(const Json& value, std::string_view keyword, const Json& rule, const Json& schema) const {
        const auto fitting = [&] {
            return std::count_if(rule.begin(), rule.end(), [&](const Json& choice) { return fits(value, choice); });
        };
        if (keyword == "$ref") return fits(value, root_.at(Json::json_pointer{rule.get<std::string>().substr(1)}));
        if (keyword == "type") return rule == (value.is_number_integer() ? "integer" : value.type_name());
        if (keyword == "const") return value == rule;
        if (keyword == "enum") return std::find(rule.begin(), rule.end(), value) != rule.end();
        if (keyword == "not") return !fits(value, rule);
        if (keyword == "allOf") return fitting() == std::ssize(rule);
        if (keyword == "anyOf") return fitting() > 0;
        if (keyword == "oneOf") return fitting() == 1;
        if (keyword == "if") return fits(value, schema.value(fits(value, rule) ? "then" : "else", Json(true)));
        return obeys_by_type(value, keyword, rule, schema);
    }

    /// These keywords let a value of any other type pass.
    [[nodiscard]] bool obeys_by_type(const Json& value, std::string_view keyword, const Json& rule,
                                     const Json& schema) const {
        const auto is = [&](std::initializer_list<std::string_view> keywords) {
            return std::find(keywords.begin(), keywords.end(), keyword) != keywords.end();
        };
        if (is({"minimum", "maximum"}))
            return !value.is_number() || (keyword == "minimum" ? value >= rule : value <= rule);
        if (is({"pattern", "maxLength"}))
            return !value.is_string() || text_obeys(value.get<std::string>(), keyword, rule);
        if (is({"items", "minItems", "maxItems", "uniqueItems", "contains"}))
            return !value.is_array() || list_obeys(value, keyword, rule, schema);
        if (is({"required", "maxProperties", "properties", "additionalProperties", "propertyNames", "dependencies"}))
            return !value.is_object() || object_obeys(value, keyword, rule, schema);
        if (!is({"then", "else", "additionalItems", "$schema", "title", "description", "default", "examples",
                 "definitions"}))
            FAIL("unknown keyword ", std::string{keyword});
        return true;
    }

    static bool text_obeys(const std::string& text, std::string_view keyword, const Json& rule) {
        if (keyword == "maxLength")
            return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }) <=
                   rule.get<int>();
        static std::map<std::string, std::regex> compiled;
        const auto pattern = rule.get<std::string>();
        return std::regex_search(text, compiled.try_emplace(pattern, pattern).first->second);
    }

    [[nodiscard]] bool list_obeys(const Json& list, std::string_view keyword, const Json& rule,
                                  const Json& schema) const {
        if (keyword == "minItems") return list.size() >= rule.get<std::size_t>();
        if (keyword == "maxItems") return list.size() <= rule.get<std::size_t>();
        if (keyword == "uniqueItems") return std::set<Json>(list.begin(), list.end()).size() == list.size();
        if (keyword == "contains")
            return std::any_of(list.begin(), list.end(), [&](const Json& item) { return fits(item, rule); });
        const Json rest = rule.is_array() ? schema.value("additionalItems", Json(true)) : rule;
        for (std::size_t i = 0; i < list.size(); ++i)
            if (!fits(list[i], rule.is_array() && i < rule.size() ? rule[i] : rest)) return false;
        return true;
    }

    [[nodiscard]] bool object_obeys(const Json& object, std::string_view keyword, const Json& rule,
                                    const Json& schema) const {
        if (keyword == "maxProperties") return object.size() <= rule.get<std::size_t>();
        if (keyword == "required")
            return std::all_of(rule.begin(), rule.end(),
                               [&](const Json& key) { return object.contains(key.get<std::string>()); });
        const auto member_obeys = [&](const std::string& key, const Json& member) {
            if (keyword == "propertyNames") return fits(key, rule);
            if (keyword == "additionalProperties")
                return (schema.contains("properties") && schema["properties"].contains(key)) || fits(member, rule);
            if (!rule.contains(key)) return true;
            if (keyword == "properties") return fits(member, rule[key]);
            return rule[key].is_array() ? object_obeys(object, "required", rule[key], schema) : fits(object, rule[key]);
        };
        for (const auto& [key, member] : object.get_ref<const Json::object_t&>())
            if (!member_obeys(key, member)) return false;
        return true;
    }

    const Json& root_;
};
// NOLINTEND(misc-no-recursion)

} // namespace

bool is_valid(const Json& document, const Json& schema) { return Validator{schema}.fits(document, schema); }

} // namespace match3::test
