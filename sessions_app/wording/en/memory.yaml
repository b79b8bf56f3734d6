noted: "Got it, I'll remember: {facts}."
dropped: All right, I've taken that off your profile.
what_to_note: What should I remember? You could tell me your size, or a brand you like.
not_noted: I haven't saved that. To have me keep something, start with "remember".
is_off: Memory is switched off, so I'm not keeping anything. Say "turn memory on" to change that.
switched_off: Done, memory is off. I won't keep or use anything about you. Say "forget everything about me" to erase what I already have.
switched_on: Done, memory is on. I'll remember what you tell me from now on.
known: "Here's what I remember: {facts}."
more: There are {count} more in the memory panel.
nothing: I don't have anything saved about you yet.
not_known: I don't have that saved. Tell me, and I'll remember it.
talked: "Here's what I found, from {date}: {text}."
so_far: "So far in this conversation, {text}."
no_talk: I can't find that in our earlier conversations.
forgotten: Done, I've forgotten that.
all_forgotten: Done, I've forgotten everything I remembered about you.
nothing_to_forget: I don't have that saved, so there's nothing to forget.
what_to_forget: What should I forget? You could say "forget my size" or "forget everything about me".
separator: "; "
date_format: MMMM d

# A memory's text.
fact:
  size: your {subject} size is {value}
  like: you like {value}
  dislike: you don't like {value}
  budget: your usual budget is {value}
  budget_for: your budget for {subject} is {value}
  use: you're into {value}
  allergy: you're allergic to {value}
  owned: you own {value}
  bought: you bought {value}
  problem: "ticket {value} is open: {subject}"
  airline: you prefer to fly {value}
  cabin: you usually fly {value}
  trait: "about you: {value}"
  name: your name is {value}
  note: you told me "{value}"
family: {shoes: shoe, tops: top, bottoms: trouser, dresses: dress, clothes: clothing, rings: ring, hats: hat, gloves: glove, bras: bra, socks: sock}
problem: {lost: a lost parcel, stalled: a stalled parcel, damaged: damaged goods, wrong_delivery: a wrong delivery, refund: a refund, human: a request for a person}
story:
  sought: you looked for {value}
  shown: I showed you {value}
  ordered: you ordered {value}
  ticket: ticket {value} was opened
  said: you said "{value}"
