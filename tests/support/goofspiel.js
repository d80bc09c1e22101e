// Imported before all else, it has a test run the program with the game of examples/goofspiel.
process.env.PARLOR_RELEASED = process.env.PARLOR ?? "build/release/parlor";
process.env.PARLOR = `${process.env.PARLOR_RELEASED}_example`;
