opening: [Here's how they compare., Here's the difference.]
which: Which two would you like to compare? Name them, or let me suggest a few first.
place: {1: the first, 2: the second, 3: the third}
row: {price: Price, brand: Brand, features: Features, stock: Availability}
in_stock: In stock
sold_out: Sold out
has: "{value} for {name}"
between: ", "
"on": For {what}, it's {values}.
same: "The {what} is the same: {value}."
not_given: not listed
same_price: They cost the same, {price}.
cheaper: It's {price} for {name}, {gap} less than {other}.
dearer: It's {price} for {name}, {gap} more than {other}.
point: "As for {name}: {value}."
winner: Going by the listings, it's the {name}.
advice:
  match: For what you've told me, I'd pick the {name}.
  price: If price matters most, I'd pick the {name}.
unknown: The listings don't cover that.
little_known: The listings show no other difference.
its_listing: Its listing says
only_one: I can find only one of those, the {name}. What shall I compare it with?
