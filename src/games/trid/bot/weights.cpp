#include "games/trid/bot/weights.h"

namespace parlor::trid {

// clang-format off
constexpr Weights kWeights = {{
    // A piece, from pawn to queen
    {64, 134}, {307, 378}, {320, 379}, {450, 574}, {931, 938},
    // Each cell that a piece reaches and no enemy pawn attacks, from knight to queen
    {5, 3}, {4, 2}, {6, 9}, {1, 17},
    // Each step towards the centre, from knight to king
    {0, 23}, {8, 8}, {9, 0}, {5, 2}, {-34, 9},
    // Each rank forward, from knight to king
    {4, -15}, {1, -2}, {2, 0}, {-17, 27}, {19, -5},
    // A piece on an attack board, from pawn to king
    {-8, 33}, {-7, 11}, {13, -7}, {20, 12}, {-30, 4}, {21, -13},
    // A piece on N, from pawn to king
    {9, 0}, {-6, -15}, {-14, 0}, {-14, -6}, {-3, 2}, {6, 6},
    // Two bishops
    {-15, 34},
    // A rook on a file without its own pawns
    {9, 4},
    // A pawn of files a to d, from one step before its last rank to six
    {59, 85}, {-1, 37}, {1, 23}, {2, 18}, {13, 22}, {9, -12},
    // The same, if no enemy pawn can come to capture it
    {52, 84}, {18, 66}, {27, 23}, {-4, 12}, {8, 0}, {-13, -5},
    // The same with no enemy in its way, up to three steps
    {33, 79}, {15, 36}, {-2, 3},
    // A pawn on file z or e; on b or c
    {11, 21}, {28, -15},
    // A pawn that is guarded; beside another; isolated; doubled; blocked
    {5, 34}, {5, 21}, {-8, 12}, {-9, -32}, {1, -24},
    // A passed pawn's advance times its distance from its own king; from the other
    {0, -4}, {-3, 9},
    // Under queen_pawns: any pawn; one on N; each cell that it reaches there
    {82, 30}, {72, 76}, {0, 7},
    // A pawn that is a passenger in the front row, from one ride before the far pin to three
    {56, 91}, {27, 54}, {0, 24},
    // The same in the rear row
    {19, 72}, {8, 19}, {2, 24},
    // Either, if the far pin of its wing is free
    {61, 109}, {30, 39}, {5, 45},
    // A board to move; each rank of its advance; hijacked; with the king; stuck with the king
    {1, 22}, {-11, -1}, {15, 13}, {7, -5}, {-1, -4},
    // Each attack on a cell by the enemy king, from knight to queen; the attackers squared
    {6, 2}, {-10, -3}, {-9, -1}, {8, 1}, {8, 5},
    // A check from an unguarded cell, from knight to queen
    {20, 6}, {14, 20}, {25, 20}, {38, 19},
    // By the king: each pawn; each cell on its open lines; each cell that only it defends
    {18, -2}, {1, 1}, {-1, 9},
    // A king with no cell to flee to; one; two
    {13, -26}, {-1, -14}, {-11, -7},
    // A piece attacked by a pawn; by a lesser piece; a piece that hangs; a pawn that hangs
    {48, 32}, {41, 29}, {13, 27}, {14, 54},
    // Having the move; a castling right
    {14, 17}, {14, -23},
}};
// clang-format on

}  // namespace parlor::trid
