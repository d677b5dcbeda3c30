#include "model/shape.h"

const sg_shape sg_shark = {
    .id = "shark",
    .svg =
        "<path d='M-9-14Q-9-27-14-35Q4-31 12-16Z'/>"
        "<path d='M49 1Q34-19 2-17Q-18-15-31-5Q-38-18-49-25Q-46-11-42 0Q-45 9-48 18Q-38 14-31 5Q-16 16 6 17Q34 18 49 1Z'/>"
        "<path d='M45 5Q31 16 6 15Q-12 14-25 6Q5 9 45 5Z' fill='#eef4fa' stroke='none'/>"
        "<path d='M13 10Q7 25-8 30Q-2 20-3 10'/>"
        "<path d='M41 6Q33 11 25 8M17-6q-3 5 0 9M12-6q-3 5 0 9' fill='none' stroke-width='1.6'/>"
        "<circle cx='31' cy='-4' r='2.8' fill='#fff' stroke='none'/>"
        "<circle cx='31.6' cy='-4' r='1.6' fill='#102030' stroke='none'/>",
    .color = "#7d9fc0",
    .turns = true,
    .number = {32, 30, 80},
};

const sg_shape sg_fish = {
    .id = "fish",
    .svg = "<path d='M-20 0L-42-19Q-35 0-42 19ZM-12-16Q-4-33 14-19ZM-6 18Q-4 30 9 20Z'/>"
           "<path d='M38 0Q26-22 3-22Q-17-22-27 0Q-17 22 3 22Q26 22 38 0Z'/>"
           "<circle cx='24' cy='-5' r='4.4' fill='#fff' stroke='none'/>"
           "<circle cx='25' cy='-5' r='2.4' fill='#102030' stroke='none'/>",
    .color = "#ffb454",
    .turns = true,
    .number = {0, 34, 48},
};

const sg_shape sg_robot = {
    .id = "robot",
    .svg = "<g stroke='#7a8b9d'>"
           "<path d='M0-36V-45M-22 12l-12 14M22 12l12 14M-11 34v12M11 34v12' stroke-width='6'/>"
           "<circle cy='-45' r='5'/>"
           "<rect x='-22' y='4' width='44' height='32' rx='6'/>"
           "<rect x='-28' y='-36' width='56' height='38' rx='11'/>"
           "<path d='M-11-21v5M11-21v5' stroke='#102030' stroke-width='8'/>"
           "<path d='M-7-6H7' stroke='#102030'/>"
           "</g>",
    .color = "#7fd6c8",
    .number = {20, 26, 40},
};

const sg_shape sg_cloud = {
    .id = "cloud",
    .svg =
        "<path d='M-26 32A21 21 0 0 1-31-9A26 26 0 0 1 17-22A17 17 0 0 1 33-5A19 19 0 0 1 28 32Z' stroke-width='4'/>",
    .color = "#f4f8fc",
    .number = {6, 44, 76},
};

const sg_shape sg_die = {
    .id = "die",
    .svg = "<rect x='-40' y='-40' width='80' height='80' rx='17' stroke-width='5'/>",
    .color = "#ffffff",
    .number = {0, 52, 70},
};

const sg_shape sg_person = {
    .id = "person",
    .svg = "<circle cy='-27' r='17'/>"
           "<path d='M-41 44V22Q-41-6-13-6H13Q41-6 41 22V44Z'/>",
    .color = "#b9d3f7",
    .number = {20, 42, 76},
};

const sg_shape sg_tile = {
    .id = "tile",
    .svg = "<rect x='-48' y='-48' width='96' height='96' rx='12' stroke='none'/>",
    .number = {0, 46, 86},
};

const sg_shape sg_disc = {.id = "disc", .color = "#ffd166"};

const sg_shape sg_dots = {.id = "dots", .kind = SG_PATTERN_SHAPE};
const sg_shape sg_hatch = {.id = "hatch", .kind = SG_PATTERN_SHAPE};
const sg_shape sg_outline = {.id = "outline", .kind = SG_PATTERN_SHAPE};
const sg_shape sg_dashed_outline = {.id = "dashed-outline", .kind = SG_PATTERN_SHAPE};
const sg_shape sg_cross = {.id = "cross", .kind = SG_PATTERN_SHAPE};

const sg_shape sg_solid_line = {.id = "line", .kind = SG_PATH_SHAPE};
const sg_shape sg_dashed_line = {.id = "dashed-line", .kind = SG_PATH_SHAPE};
const sg_shape sg_track = {.id = "track", .kind = SG_TRACK_SHAPE};
const sg_shape sg_bright_track = {.id = "bright-track", .kind = SG_TRACK_SHAPE, .color = "#e8890c"};

const sg_shape sg_wall = {.id = "wall", .kind = SG_WALL_SHAPE};

const sg_shape sg_red_fill = {.id = "red", .kind = SG_FILL_SHAPE, .color = "#f2726f"};
const sg_shape sg_orange_fill = {.id = "orange", .kind = SG_FILL_SHAPE, .color = "#ffab4d"};
const sg_shape sg_yellow_fill = {.id = "yellow", .kind = SG_FILL_SHAPE, .color = "#ffe45c"};
const sg_shape sg_green_fill = {.id = "green", .kind = SG_FILL_SHAPE, .color = "#6fd08c"};
const sg_shape sg_blue_fill = {.id = "blue", .kind = SG_FILL_SHAPE, .color = "#6aaef5"};
const sg_shape sg_violet_fill = {.id = "violet", .kind = SG_FILL_SHAPE, .color = "#c3a0f5"};
const sg_shape sg_white_fill = {.id = "white", .kind = SG_FILL_SHAPE, .color = "#ffffff"};
const sg_shape sg_gray_fill = {.id = "gray", .kind = SG_FILL_SHAPE, .color = "#97a4b2"};
const sg_shape sg_black_fill = {.id = "black", .kind = SG_FILL_SHAPE, .color = "#39434f"};
