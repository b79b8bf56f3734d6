"""Running an installation: embedded servers, process supervision and backup."""
