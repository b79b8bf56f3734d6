# Model-written and model-labelled.
requests:
  - I need running shoes under eighty dollars.
  - Show me some wireless earbuds.
  - I want to buy shoes.
  - Do you have a yoga mat?
  - What is your return policy?
  - I'm looking for a desk lamp.
  - Do you sell electric kettles?
  - Where is my order?
  - I'd like a tent for two people.
  - Find me a portable speaker.
  - How long does shipping take?
  - I need a warm duvet for winter.
  - Recommend a quiet keyboard.
  - I want a backpack for hiking.
  - Can I pay by card?
  - Show me headphones under a hundred dollars.
  - I need a new frying pan.
  - Do you have any power banks?
  - I want a smart watch.
  - I need a waterproof jacket.
  - Which pillow do you recommend?
  - Do you have water bottles?
  - I need a gift for my father.
  - Are there any discounts today?
  - Show me your cheapest mouse.
  - I want some bath towels.
  - Do you ship abroad?
  - I need dumbbells for home.
  - I'm after a coffee maker.
  - Do you have a tennis racket?
# "|" is the pause. Before it the words are plainly unfinished, except in `open`, where they could be a whole request.
paused:
  plain:
    - I want to order | a kettle for the office.
    - Do you sell any | waterproof hiking boots?
    - I need a lamp that | clips onto a desk.
    - Show me some earbuds around | forty dollars.
    - Could you help me find | a thicker pillow?
    - I'm searching for a good | camping tent.
    - The most I can pay is | sixty dollars for a speaker.
    - I want a backpack but | it must be light.
    - How much do you | charge for delivery?
    - What would be the best | keyboard for travel?
    - My sister needs | a yoga mat.
    - I'm hoping you have | a cheap frying pan.
    - Is there a way to | return an opened item?
    - We would like a very | warm duvet.
    - Can you let me know | when my parcel arrives?
    - Which of your | headphones is the lightest?
    - I was looking at | running shoes for women.
    - Do you have something with | a long battery life?
    - I need a mouse because | mine is broken.
    - When do you usually | send out orders?
    - Please show me your | water bottles.
    - I'd like to try | a smart watch.
    - Are there any small | power banks?
    - I think I need | a new jacket.
  open:
    - I need running shoes | under eighty dollars.
    - Do you have headphones | with noise cancelling?
    - I want a duvet | for the winter.
    - Show me a desk | lamp for a student.
    - I'd like a speaker | that is waterproof.
    - How long is delivery | to Chicago?
listing: Show me running shoes under two hundred dollars
backchannels: [Uh huh., Yeah., Okay., Right., I see., "Yeah, yeah.", Oh nice., Got it., Sure., Cool.]
interruptions: [Wait., Hold on., Stop., Do you have earbuds?]
answer: I found three that fit.
warm_up: Do you sell socks?
