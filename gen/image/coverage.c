#include "image/coverage.h"

#include "base/number.h"

Vec3 map_direction(double east, double north) {
    double level = cos(radians(north));
    return (Vec3){level * sin(radians(east)), -sin(radians(north)), level * cos(radians(east))};
}

double map_east(Vec3 direction) {
    return atan2(direction.x, direction.z) * 180 / PI;
}

double map_north(Vec3 direction) {
    return -asin(clamp(-1, direction.y, 1)) * 180 / PI;
}

double coverage_distance(Coverage coverage, Vec3 direction) {
    Vec3 unit = vec3_unit(direction);
    double east = remainder(map_east(unit) - coverage.east, 360);
    double north = map_north(unit) - coverage.north;
    Vec3 covered =
        map_direction(coverage.east + clamp(-coverage.width / 2, east, coverage.width / 2),
                      coverage.north + clamp(-coverage.height / 2, north, coverage.height / 2));
    return acos(clamp(-1, vec3_dot(unit, covered), 1)) * 180 / PI;
}
