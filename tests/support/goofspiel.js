// A test that imports this first runs parlor_example, which has the game of examples/goofspiel.
process.env.PARLOR_RELEASED = process.env.PARLOR ?? "build/release/parlor";
process.env.PARLOR = `${process.env.PARLOR_RELEASED}_example`;
