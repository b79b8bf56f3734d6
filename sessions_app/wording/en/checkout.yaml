item: "{quantity} {name}"
item_with_options: "{quantity} {name} in {options}"
size: size {value}
between_options: ", "
between_items: "; "
between_prices: ", "
about: Good choice, the {name}.
ask_option:
  size: Which size would you like? We have {values}.
  colour: Which color would you like? We have {values}.
  other: Which kind would you like? For {option} we have {values}.
ask_only: There's only one kind left. Is {value} all right?
many_values: "{count} of them, such as {some}"
no_such_option: Sorry about that, it doesn't come in {value}.
option_sold_out: Sorry about that, {options} is out of stock.
sold_out: Sorry about that, the {name} is out of stock.
only_left: We don't have that many, so the most I can offer of the {name} is {count}.
which: Which one would you like? The {names}?
which_line: Which item do you mean? Your cart has {names}.
what: What would you like to buy? Just tell me its name.
no_such_place: That one isn't on the list. Which would you like?
not_found: One thing is missing, as I couldn't find {name}.
not_in_cart: That isn't in your cart.
change_what: What should I change? Tell me the quantity, color or size.
added: Added to your cart, {items}.
changed: I've changed that, {items}.
cart: Here's what is in your cart, {items}.
subtotal: The goods come to {subtotal}. Check out now?
pay_now: Check out
keep_looking: No problem, tell me when you want to check out.
removed: I've taken that out, so no {names}.
empty: Your cart is empty. What would you like to buy?
emptied: I've emptied your cart.
given_up: All right, I won't order it.
declined: All right, I won't order it. Tell me if you'd like to change anything.
expired: That quote has expired, so I've worked it out again.
read_back: Here's your order, {items}.
to_new: It goes to {name}, {address}, phone {phone}.
to_saved: It goes to {name}, {address}, phone ending {tail}.
with_note: "Your note says: {note}."
prices: The goods are {subtotal}, {parts}.
price:
  discount: less a discount of {amount}
  coupon: less {amount} for the coupon
  shipping: plus {amount} shipping
  tax: plus {amount} tax
placed: Your order is placed, and its number ends in {tail}.
pay:
  on_delivery: You'll pay {total} on delivery.
  link: Please pay {total} with the link on your screen.
  code: Please scan the code on your screen with {wallets}, pay {total}, and quote the order number.
  free: There's nothing to pay.
wallet: {wechat: WeChat Pay, alipay: Alipay}
to_store: Your checkout link is ready, for {items}. Open it to see the final total and pay in our store.
ask_coupon: What's the coupon code?
coupon_noted: I've noted your coupon, {code}.
coupon_passed_on: I've noted that code, and the store's checkout will check it.
coupon_removed: All right, no coupon.
ask_note: What should the note say?
note_taken: I've added your note.
note_removed: All right, no note.
note_too_long: That note is too long, as it can have at most {most} characters.
no_orders: I can't find any earlier orders of yours. Tell me what you'd like to buy.
never_bought: I can't find that in your earlier orders. Tell me its name and I'll look for it.
gone: Sorry about that, the {name} is no longer sold.
new_price: The price has changed, and the {name} is now {price}.
usual_size: I've picked your usual size, {value}.
allergen: A word of caution, you told me you're allergic to {allergy}, and the description of the {name} mentions it.
person: Shall I call someone now?
about_again: One item still needs a choice, the {name}.
no_colours: This one has no choice of colour, and isn't listed as {value}.
free_shipping: Shipping is free on this order.
