#pragma once

#include <cmath>

// These structs have the layout of Godot's own, in its usual build with single precision.
namespace upstage::godot {

struct Vector2 {
    float x = 0, y = 0;

    float length() const { return std::hypot(x, y); }
    friend Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vector2 operator*(Vector2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend bool operator==(Vector2, Vector2) = default;
};

struct Rect2 {
    Vector2 position, size;
};

struct Color {
    float red = 1, green = 1, blue = 1, alpha = 1;

    friend Color operator*(Color a, Color b) {
        return {a.red * b.red, a.green * b.green, a.blue * b.blue, a.alpha * b.alpha};
    }
    friend bool operator==(Color, Color) = default;
};

struct Transform2D {
    Vector2 x{1, 0}, y{0, 1}, origin;

    float determinant() const { return x.x * y.y - x.y * y.x; }
    Vector2 turned(Vector2 vector) const { return x * vector.x + y * vector.y; }
    /// The determinant must not be 0.
    Transform2D inverse() const {
        const float factor = 1 / determinant();
        Transform2D result{Vector2{y.y, -x.y} * factor, Vector2{-y.x, x.x} * factor, {}};
        result.origin = result.turned(origin * -1);
        return result;
    }
    friend Transform2D operator*(const Transform2D& a, const Transform2D& b) {
        return {a.turned(b.x), a.turned(b.y), a.turned(b.origin) + a.origin};
    }
    friend bool operator==(const Transform2D&, const Transform2D&) = default;
};

} // namespace upstage::godot
