#include "games/trid/weights.h"

namespace parlor::trid {

// clang-format off
constexpr Weights kWeights = {{
    // A man, from pawn to queen
    {66, 118}, {310, 336}, {320, 337}, {435, 491}, {907, 906},
    // Each cell that a piece reaches and no enemy pawn attacks, from knight to queen
    {7, 5}, {5, 5}, {7, 9}, {6, 8},
    // Each step towards the centre, from knight to king
    {2, 12}, {2, 7}, {4, -5}, {3, -5}, {-26, 8},
    // Each rank forward, from knight to king
    {-1, -15}, {1, -1}, {3, 1}, {-18, 26}, {3, -3},
    // A man on an attack board, from pawn to king
    {-4, 21}, {-5, -6}, {4, -9}, {21, 6}, {-23, -2}, {20, -11},
    // A man on N, from pawn to king
    {13, -2}, {-11, -11}, {-16, 3}, {-8, -3}, {0, -1}, {2, -2},
    // Two bishops
    {7, 19},
    // A rook on a file without its own pawns
    {8, 6},
    // A pawn of files a to d, from one step before its last rank to six
    {55, 94}, {18, 50}, {14, 10}, {3, 9}, {13, 19}, {14, -18},
    // The same, if no enemy pawn can come to capture it
    {45, 92}, {17, 56}, {27, 39}, {11, 5}, {4, 9}, {-9, 5},
    // The same with no enemy in its way, up to three steps
    {30, 74}, {18, 36}, {2, 16},
    // A pawn on file z or e; on b or c
    {5, 1}, {17, -16},
    // A pawn that is guarded; beside another; isolated; doubled; blocked
    {3, 30}, {6, 17}, {-4, 6}, {-19, -22}, {1, -12},
    // A passed pawn's advance times its distance from its own king; from the other
    {-1, -3}, {-4, 8},
    // Under queen_pawns: any pawn; one on N; each cell that it reaches there
    {51, 35}, {59, 69}, {2, 5},
    // A pawn that is a passenger in the front row, from one ride before the far pin to three
    {54, 92}, {28, 41}, {2, 13},
    // The same in the rear row
    {19, 43}, {9, 26}, {-2, 5},
    // Either, if the far pin of its wing is free
    {61, 116}, {32, 53}, {11, 28},
    // A board to move; each rank of its advance; hijacked; with the king; stuck with the king
    {5, 23}, {-10, 0}, {11, 6}, {7, -2}, {-2, -5},
    // Each attack on a cell by the enemy king, from knight to queen; the attackers squared
    {6, 12}, {-3, -1}, {4, 0}, {17, 11}, {9, 3},
    // A check from an unguarded cell, from knight to queen
    {20, 12}, {13, 12}, {24, 12}, {34, 13},
    // By the king: each pawn; each cell on its open lines; each cell that only it defends
    {25, -4}, {5, 1}, {-2, 8},
    // A king with no cell to flee to; one; two
    {0, -13}, {-9, -2}, {-9, -6},
    // A piece attacked by a pawn; by a lesser piece; a piece that hangs; a pawn that hangs
    {43, 29}, {36, 30}, {12, 19}, {13, 46},
    // Having the move; a castling right
    {14, 13}, {7, -27},
}};
// clang-format on

}  // namespace parlor::trid
