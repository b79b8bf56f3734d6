greeting: ["Hello, and welcome.", Hi there., "Hello, good to hear from you."]
thanks: [You're welcome., My pleasure. Just ask if you need anything else., Glad I could help.]
goodbye: ["Goodbye, and thanks for stopping by.", Bye for now. Have a good day., Take care. Come back any time.]
who_are_you: I'm the shop's AI assistant, not a person. I can find products, place orders, track parcels and help with returns.
small_talk: [It's nice to chat., I'm listening., "I'm no great talker, but I'm good at finding things."]
out_of_scope: ["I can't help with that, as I only know this shop.", "Sorry, that's beyond me.", "That's not something I can do, but shopping is."]
"yes": [All right., Great.]
"no": [No problem. Just ask if you need anything., All right. I'm here if you need me.]
wait: ["Sure, take your time.", No rush.]
invite: [What can I help you find?, Is there anything you're shopping for?, What are you looking for today?]
invite_travel: Where would you like to fly?
who_are_you_travel: I'm an AI booking assistant, not a person. I can find flights, and book, change or cancel tickets.
want_it: Would you like to buy it, the {name}?
back_to_list: [Did any of those catch your eye?, Would you like to hear more about one of those?]
back_to_cart: Your order isn't placed yet. Say "check out" when you're ready.
nothing_said: I haven't said anything yet. What can I help you find?
unclear_again: Sorry, I still didn't get that. You can name a product, or ask about an order or a return.
not_sure: I'm not sure I followed.
say_it_another_way: All right. Could you put it another way?
did_you_mean:
  recommend: Would you like me to suggest some products?
  compare: Would you like to compare some products?
  product_question: Are you asking about a product?
  checkout: Is this about buying, or your cart?
  order: Is this about one of your orders?
  logistics: Is this about your parcel?
  refund: Is this about a return or a refund?
  payment: Is this about a payment?
  faq: Is this about the shop's policies or offers?
  human: Would you like to talk to a person?
  flight: Is this about a flight?
