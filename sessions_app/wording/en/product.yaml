pair: "{name}: {value}"
opening:
  price: Here's the price.
  "yes": Yes.
  "no": I'm afraid not.
  choices: Here are the choices.
  facts: Here's what the listing says.
  overview: Here's a summary.
  unknown: I'm not sure.
  picked: Good choice.
sentence: "{text}."
price: It's {price} for the {name}.
on_sale: It's {price} for the {name}, down from {usual}.
price_range: It's {low} to {high} for the {name}, depending on the version.
in_stock: We have the {name} in stock.
few: We have the {name} in stock, with {count} left.
gone: We're out of stock of the {name}.
variant: "{name} in {values}"
lacks: We don't have the {name} in {value}.
instead: We do have {values}.
comes_in:
  colour: We have the {name} in {values}.
  size: We have the {name} in size {values}.
  other: For the {name}, the {option} options are {values}.
and_more: "{values}, among others"
brand: "{brand} makes the {name}."
attribute: "The {what} of the {name}: {value}."
described: "{name}: {value}."
in_title: "{name}: listed as {value}."
features: Listed with {values}.
unknown: The listing for the {name} doesn't say. I can get a person to check if you like.
unknown_all: None of these listings says. I can get a person to check if you like.
unknown_rest: The rest don't say.
which: Which product do you mean? Tell me its name and I'll check.
which_of: More than one fits. Do you mean {names}?
beyond: There aren't that many, as the list has only {count}. Which one do you mean?
want_it: Would you like to buy it?
size: size {size}
