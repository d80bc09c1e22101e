#pragma once

#include "games/mahjong/bot/decision.h"
#include "nn/dataset.h"

/// The examples that single decisions give for training. training.h describes their tables.
namespace parlor::mahjong::bot {

void add_row(nn::Dataset& dataset, std::string_view table, const Features& features);

/// Adds what the hidden hand of one opponent teaches, as the seat is about to discard. One is
/// enough, since the other seats see much the same.
void add_reading(const SeatView& view, const Actions& legal, nn::Dataset& dataset);

/// Adds that too, and what the choice of a strong player teaches.
void add_decision(const Decision& decision, const Action& played, nn::Dataset& dataset);

}  // namespace parlor::mahjong::bot
