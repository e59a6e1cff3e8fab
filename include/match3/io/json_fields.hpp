#pragma once

#include <match3/core/config.hpp>
#include <match3/core/names.hpp>
#include <match3/core/problems.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Typed reading of parsed JSON. Whatever is wrong goes into a Report with its place, and reading goes on.
namespace match3 {

using Json = nlohmann::ordered_json;

/// A value in a document, or the absence of one. It refers to the document and the report, which must outlive it.
/// Reading an absent value gives nothing and is no problem; reading one of another type gives nothing and is.
class Field {
public:
    /// A whole document.
    Field(const Json& document, Report& report) : value_{&document}, report_{&report} {}

    /// Whether it is there.
    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] bool is_text() const { return value_ != nullptr && value_->is_string(); }
    [[nodiscard]] bool is_null() const { return value_ != nullptr && value_->is_null(); }
    [[nodiscard]] bool is_list() const { return value_ != nullptr && value_->is_array(); }
    [[nodiscard]] bool is_object() const { return value_ != nullptr && value_->is_object(); }
    [[nodiscard]] const std::string& place() const { return place_; }
    void complain(std::initializer_list<detail::Phrase> message) const { report_->add(place_, message); }

    /// A whole number in that range. 5.0 is one.
    template <std::integral T = int>
    [[nodiscard]] std::optional<T> integer(T least = (std::numeric_limits<T>::min)(),
                                           T most = (std::numeric_limits<T>::max)()) const {
        if (!expect(value_ != nullptr && value_->is_number(), "a whole number")) return std::nullopt;
        const auto within = [&](auto number) -> std::optional<T> {
            if (std::cmp_greater_equal(number, least) && std::cmp_less_equal(number, most))
                return static_cast<T>(number);
            if (std::in_range<T>(number) || most != (std::numeric_limits<T>::max)())
                complain({"must be ", least, " to ", most, ", not ", number});
            else
                complain({number, number > 0 ? " is too large" : " is too small"});
            return std::nullopt;
        };
        if (value_->is_number_unsigned()) return within(value_->get<std::uint64_t>());
        if (value_->is_number_integer()) return within(value_->get<std::int64_t>());
        constexpr double largest_exact = 0x1p53;
        const auto real = value_->get<double>();
        if (std::abs(real) <= largest_exact && std::floor(real) == real) return within(static_cast<std::int64_t>(real));
        complain({value_->dump(), std::abs(real) > largest_exact ? " is too large" : " is not a whole number"});
        return std::nullopt;
    }

    [[nodiscard]] std::optional<bool> boolean() const {
        if (!expect(value_ != nullptr && value_->is_boolean(), "true or false")) return std::nullopt;
        return value_->get<bool>();
    }

    [[nodiscard]] std::optional<std::string> text() const {
        if (!expect(is_text(), "a text in quotes")) return std::nullopt;
        return *value_->get_ptr<const std::string*>();
    }

    /// The index of the name that the text is, in any letter case. `what` names them in a message: "layer", say.
    [[nodiscard]] std::optional<std::size_t> one_of(detail::Names names, std::string_view what) const {
        const std::optional<std::string> name = text();
        return name ? detail::look_up(*name, names, what, place_, *report_) : std::nullopt;
    }

    /// The items of a list; none if it has more than `most`.
    [[nodiscard]] std::vector<Field> items(std::size_t most = SIZE_MAX) const {
        std::vector<Field> list;
        if (!expect(is_list(), "a list in [ ]") || !is_within(most)) return list;
        list.reserve(value_->size());
        for (const Json& item : *value_) list.push_back({&item, detail::place_of(place_, list.size()), report_});
        return list;
    }

    /// The keys and values of an object whose keys are data, repeated ones too; none if it has more than `most`.
    [[nodiscard]] std::vector<std::pair<std::string_view, Field>> entries(std::size_t most = SIZE_MAX) const {
        std::vector<std::pair<std::string_view, Field>> list;
        if (const Json::object_t* members = object(); members != nullptr && is_within(most))
            for (const auto& [key, value] : *members) list.emplace_back(key, child(key, &value));
        return list;
    }

private:
    friend class Fields;

    Field(const Json* value, std::string place, Report* report)
        : value_{value}, place_{std::move(place)}, report_{report} {}

    [[nodiscard]] Field child(std::string_view key, const Json* value) const {
        return {value, detail::place_of(place_, key), report_};
    }
    [[nodiscard]] const Json::object_t* object() const {
        if (!expect(is_object(), "an object in { }")) return nullptr;
        return value_->get_ptr<const Json::object_t*>();
    }
    [[nodiscard]] bool is_within(std::size_t most) const {
        if (value_->size() > most) complain({"has ", value_->size(), " items, and the most is ", most});
        return value_->size() <= most;
    }
    [[nodiscard]] bool expect(bool fits, const char* wanted) const {
        if (value_ != nullptr && !fits) complain({"expected ", wanted, ", not ", found()});
        return fits;
    }
    [[nodiscard]] std::string found() const {
        if (value_->is_structured()) return value_->is_array() ? "a list" : "an object";
        return is_text() ? "the text " + detail::in_quotes(*value_->get_ptr<const std::string*>()) : value_->dump();
    }

    const Json* value_;
    std::string place_;
    Report* report_;
};

/// An object with known keys, which match in any letter case and either spelling of "colour". Making one reports
/// the keys that are unknown or repeated. The texts of `keys` must outlive it.
class Fields {
public:
    Fields(Field object, std::initializer_list<std::string_view> keys)
        : Fields{std::move(object), detail::Names{keys.begin(), keys.size()}} {}

    Fields(Field object, detail::Names keys)
        : object_{std::move(object)}, members_{object_.object()}, keys_{keys.begin(), keys.end()},
          values_(keys.size()) {
        if (members_ == nullptr) return;
        Report& report = *object_.report_;
        std::vector<const Json*> guesses(keys.size());
        for (const auto& [key, value] : *members_) {
            if (report.is_full()) break;
            const auto place = [&, &name = key] { return detail::place_of(object_.place_, name); };
            if (const std::optional<std::size_t> index = detail::find_name(key, keys)) {
                if (values_[*index] != nullptr)
                    report.add(place(), {"the key ", detail::in_quotes(keys[*index]), " is given twice"});
                else
                    values_[*index] = &value;
                continue;
            }
            detail::look_up(key, keys, "key", place(), report);
            if (const std::optional<std::size_t> nearest = detail::nearest_name(key, keys)) guesses[*nearest] = &value;
        }
        // A mistyped key, now reported, is read as the one it stands for: what depends on it is not wrong as well.
        for (std::size_t i = 0; i < keys.size(); ++i)
            if (values_[i] == nullptr) values_[i] = guesses[i];
    }

    /// Whether there is an object.
    explicit operator bool() const { return members_ != nullptr; }

    /// A key that may be absent.
    [[nodiscard]] Field operator[](std::string_view key) const {
        const std::optional<std::size_t> index = detail::find_name(key, keys_);
        MATCH3_ASSERT(index.has_value());
        return object_.child(key, index ? values_[*index] : nullptr);
    }

    /// A key whose absence is a problem.
    [[nodiscard]] Field required(std::string_view key) const {
        Field field = (*this)[key];
        if (members_ != nullptr && !field) field.complain({"is missing"});
        return field;
    }

private:
    Field object_;
    const Json::object_t* members_;
    std::vector<std::string_view> keys_;
    std::vector<const Json*> values_;
};

/// The problem with a document from a later release, if it is one. Ask before reading: its other keys may mean
/// anything.
[[nodiscard]] inline std::optional<Problem> newer_version(const Json& document, int newest) {
    Report unused;
    for (const auto& [key, field] : Field{document, unused}.entries()) {
        if (detail::folded(key) != "version") continue;
        const std::int64_t version = field.integer<std::int64_t>().value_or(0);
        if (version <= newest) break;
        return Problem{"version",
                       detail::join({"the file is version ", version,
                                     ", which is newer than this program: it reads up to version ", newest})};
    }
    return std::nullopt;
}

} // namespace match3
