#include "image/coverage.h"

#include "base/number.h"

Vec3 map_direction(double east, double north) {
    double level = cos(radians(north));
    return (Vec3){level * sin(radians(east)), -sin(radians(north)), level * cos(radians(east))};
}

double coverage_distance(Coverage coverage, Vec3 direction) {
    Vec3 unit = vec3_unit(direction);
    double east = remainder(atan2(unit.x, unit.z) * 180 / PI - coverage.east, 360);
    double north = -asin(clamp(-1, unit.y, 1)) * 180 / PI - coverage.north;
    Vec3 covered =
        map_direction(coverage.east + clamp(-coverage.width / 2, east, coverage.width / 2),
                      coverage.north + clamp(-coverage.height / 2, north, coverage.height / 2));
    return acos(clamp(-1, vec3_dot(unit, covered), 1)) * 180 / PI;
}
