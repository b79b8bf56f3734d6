# Two invented shops, with model-written articles and questions. A question maps to words that its excerpt must hold,
# or to null when the articles do not answer it. Only `development` was in view while retrieval was tuned.
development:
  articles:
    Shipping policy: |
      All orders travel with FedEx Ground. Orders placed before noon on a weekday leave our warehouse the same day.

      Shipping is free on orders over $75. Below that we charge a flat $6.95.

      We ship to the United States and Canada only. We cannot deliver to PO boxes.
    Refund policy: |
      You have 45 days from delivery to return an unworn item. Final sale items and underwear cannot be returned.

      We email you a prepaid label, and deduct $5 from your refund for it.

      Refunds reach your card within 7 business days after we inspect the return.
    Rewards: |
      ## Earning points
      Members earn one point for each dollar, and 100 points are worth $5.
      ## Birthday treat
      Members get a $10 voucher in their birthday month.
    Do you offer gift wrapping?: Yes, for $4 an item, with a handwritten card.
    Payment: We take Visa, Mastercard, Apple Pay and Klarna. We do not take checks.
    Contact us: Our team answers Monday to Friday, 8 am to 5 pm Pacific time.
    Warranty: Jackets are guaranteed against defects for two years. Normal wear is not covered.
    How should I care for wool?: Hand wash it in cold water and dry it flat.
  questions:
    which carrier do you use: FedEx
    how soon do orders go out: same day
    how much is delivery: '6.95'
    is there free shipping: '75'
    do you deliver to Canada: Canada
    do you ship internationally: Canada
    can you send it to a PO box: PO box
    what's your return policy: 45 days
    how long do I have to send something back: 45 days
    can I return sale items: Final sale
    who pays for return postage: label
    how long do refunds take: 7 business
    do you have a loyalty program: point
    anything special for my birthday: voucher
    can you wrap it as a present: '$4'
    can I pay with Klarna: Klarna
    do you accept credit cards: Visa
    what are your opening hours: Monday
    hi there, I was wondering how long the guarantee is: two years
    can wool go in the washing machine: Hand wash
    do you have a physical store: null
    do you price match: null
    how do I delete my account: null
    are you hiring: null
    do you sell wholesale: null
    I forgot my password: null
    can I get a VAT invoice: null
    is there a student discount: null
    what's your privacy policy: null
    do you have a trade-in program: null
    who owns the company: null
held_out:
  articles:
    Returns: |
      # Returns
      ## Time limit
      Send anything back within 21 days of receiving it.
      ## Exceptions
      Opened seeds and live plants are not returnable.
      ## Cost
      Returns are free when you use our drop-off label.
    When will my order be dispatched?: We pack within two working days. Pre-orders leave on the date shown on their page.
    Delivery charges: Standard delivery is $4.50, and free once you spend $40.
    Who delivers?: Small parcels go with DHL, and furniture with a two-person courier.
    Can I get a receipt for my business?: Email us your company name and we send a tax invoice the next day.
    Price promise: If you find it cheaper elsewhere within 14 days, we match the price.
    Visit us: Our shop in Portland is open daily from 10 to 6, and you can collect orders there.
    Your data: We use your address only for delivery and never sell personal information.
    How often should I water a succulent?: About every two weeks, once the soil is dry.
  questions:
    how many days do I get for returns: 21 days
    tell me about your return policy: 21 days
    can I send back a plant: live plants
    does it cost anything to return: free
    how quickly do you ship: two working
    what's the shipping fee: '4.50'
    minimum for free shipping: '40'
    what courier do you use: DHL
    I need an invoice: tax invoice
    do you do price matching: match
    is there a store I can go to: Portland
    can I pick up my order in person: collect
    do you share my details with anyone: never sell
    how much water do succulents need: two weeks
    do you have a rewards scheme: null
    is there a warranty: null
    can I pay in installments: null
    do you do gift cards: null
    do you ship to Australia: null
    how do I reset my password: null
    can I become a reseller: null
    do you offer assembly: null
    how do I unsubscribe from emails: null
