"""From a shopper's words to intents, amounts, slots and references."""
