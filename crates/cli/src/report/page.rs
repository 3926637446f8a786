//! The words of the player's page on a solution.
