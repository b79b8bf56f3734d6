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
    - I want to buy | some earbuds under fifty dollars.
    - Do you have a | lamp for reading?
    - I need running shoes for | wet roads.
    - Show me a tent under | two hundred dollars.
    - Can you recommend | a good pillow?
    - I'm looking for | a yoga mat.
    - My budget is | sixty dollars for a speaker.
    - I need a kettle and | it should be quiet.
    - How long does | delivery take?
    - I'd like something to | keep my coffee warm.
    - What is your | return policy?
    - I want a keyboard that | works with a tablet.
    - Have you got any | hiking backpacks?
    - I need a really | light jacket.
    - Could you tell me | where my parcel is?
    - Is there a cheaper | pair of headphones?
  open:
    - I need running shoes | under eighty dollars.
    - Do you have headphones | with noise cancelling?
    - I want a duvet | for the winter.
    - Show me a desk | lamp for a student.
listing: Show me running shoes under two hundred dollars
backchannels: [Uh huh., Yeah., Okay., Right., I see., "Yeah, yeah.", Oh nice., Got it., Sure., Cool.]
interruptions: [Wait., Hold on., Stop., Do you have earbuds?]
answer: I found three that fit.
warm_up: Do you sell socks?
