"""A spoken call: who has the floor, when a turn ends, and how a reply is played."""
