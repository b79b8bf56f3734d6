found: [Here's what I found., Have a look at these., These should suit you.]
found_one: [I found one that fits., There's one that fits.]
more: [Here are some more., Have a look at these instead.]
cheaper: [Here's what costs less., I can do cheaper.]
better: [Here's a step up., This is the next level up.]
each: Here's a pick for each.
only_some: I found only part of that, with no match for {thing}.
back: Here are the earlier ones.
place:
  only: "{name}, {price}"
  1: First, {name}, {price}
  2: Second, {name}, {price}
  3: Third, {name}, {price}
line: "{line}."
line_with_reason: "{line}. {reason}."
on_screen: The rest are on screen.
such_things: such goods
reason:
  matches: Matches {words}
  in_budget: Within your budget at {price}
  in_stock: In stock at {price}
ask:
  opening: [Sure., Happy to help.]
  kind: "Which kind: {choices}?"
  aisle: We have {choices}. What are you looking for?
  anything: What kind of thing are you looking for?
  budget: Any budget in mind?
relaxed:
  budget: Nothing fits that budget, so I stretched it to {price}.
  floor: Nothing costs that much, so I looked from {price} up.
  better: There's nothing better within your budget, so these go over it.
  options: There's no exact match, as I have none in {options}. These are the other options.
  words: There's no exact match, as I found none listed as {words}. These come closest.
  sold_out: That one is sold out. Instead of the {name}, we have these.
  brand: That brand has no match, so I looked at other brands.
  category: There's no exact match, as we don't have {thing}. These are from a similar category.
  category_in_budget: Nothing fits that budget, even stretched by 30%. Instead of {thing}, these are from a similar category.
remembered:
  size: They're in your usual size {size}.
  brand: I put {brand} first, since you like it.
  not_brand: I left out {brand}, since you don't like it.
  budget: I kept to your usual budget of {price}.
  use: I went by what you told me, that you're into {use}.
  allergy: I left out those that list {allergen}, but please check the label.
  contains: Take care, as {allergen} is listed here, and you told me you're allergic.
none_in_budget: Sorry, I found nothing, even with the budget stretched by 30%.
too_dear: The lowest price for {thing} is {price}. Would you like to see?
too_cheap: The highest price for {thing} is {price}. Would you like to see?
unsold: Sorry, we don't have any {thing} at the moment.
sold_out: Sorry, we're sold out of {thing} at the moment.
all_refused: Sorry, that rules out everything we have. Would you like to change something?
we_have: We do have {choices}.
else: Can I look for something else?
no_more: That's all I have, as you've seen every match. We could try another budget or another kind.
no_cheaper: There's nothing cheaper, I'm afraid. Prices start with {name}, at {price}.
no_better: There's nothing higher up, I'm afraid. The range ends with {name}, at {price}.
started_over: Sure, let's start over. What are you looking for?
left_it: All right. Tell me if you'd like to see anything else.
tap:
  buy_first: I'll take the first one
  buy_it: I'll take it
  compare: Compare the first two
  cheaper: Anything cheaper?
  more: Show me more
  details: Tell me more about it
  whatever: No preference
nothing_shown: I haven't shown you anything yet. What are you looking for?
pick_one: No problem. Tell me if one of these appeals.
brands: We have {brands}. Which would you like?
nothing_for_it: Sorry, I found nothing for that.
closest: Here's the closest I have.
