pair: "{name}: {value}"
