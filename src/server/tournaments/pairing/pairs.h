#pragma once

#include "server/tournaments/pairing/field.h"

/// Pairing for tables of two.
namespace parlor::tournaments {

/// The best pairing by these aims, of which each outweighs all later ones: no second bye; no
/// repeated pair; starts within two of even; equal points; alternating starts; and the upper half
/// of a score group against the lower.
Pairing swiss_pairs(const Field& field);

/// The next round of the Berger tables. If the field has changed, as many unmet pairs as possible.
Pairing round_robin_pairs(const Field& field);

}  // namespace parlor::tournaments
