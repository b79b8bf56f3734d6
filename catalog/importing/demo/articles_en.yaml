Returns and exchanges: |
  ## Return window
  You can return unused items within 30 days of delivery, with their tags and packaging.

  ## Return shipping
  We pay for return shipping when an item is faulty or we sent the wrong one. Otherwise you pay for it.

  ## Items that cannot be returned
  Opened coffee, tea and socks, and activated phones and tablets, can be returned only if they are faulty.

  ## Exchanges
  You can exchange an item once for another size or color within 30 days, and we ship the replacement for free.
How long does a refund take?: We check a return within 2 business days of receiving it. The refund then reaches your original payment method in 3 to 5 business days.
Shipping and delivery: |
  ## When orders ship
  Orders paid by 2 pm on a business day ship that day. Later orders ship the next business day.

  ## Carriers and delivery options
  Most parcels go by USPS, and phones and tablets go by UPS. We do not offer express delivery or a choice of carrier.

  ## How long delivery takes
  Delivery takes 3 to 5 business days from our warehouse in Ohio, and up to 10 for remote areas.
How much does shipping cost?: Shipping depends on your region and the order's value. You hear the shipping fee and the total before you confirm, and nothing is added later.
Which payment methods do you accept?: You pay on delivery, by cash, credit card, debit card or PayPal. We do not offer installments.
Can I get an invoice?: Yes. Give our support team your order number and billing details, and we send an invoice within 3 business days.
Warranty: |
  ## How long the warranty lasts
  Electronics and appliances have a one-year warranty from delivery. Shoes are replaced if the sole separates within 90 days.

  ## What the warranty does not cover
  Water damage, drops and repairs by others are not covered, but we can repair them for a fee.
How do I choose a shoe size?: Our shoes use US sizes and fit true to size. A 26 cm foot takes size 8, 27 cm size 9, and 28 cm size 10. Go one size up for wide feet or long runs.
How do I choose a clothing size?: Choose S for a 36-inch chest, M for 39, L for 42 and XL for 45. Go one size up for a relaxed fit.
Can I change or cancel an order?: Until an order ships you can change its address or cancel it, with no cancellation fee. After that, you can return it once it arrives.
What if my parcel is damaged or lost?: Send us a photo within 48 hours of delivery and we replace or refund a damaged item. If tracking stops for three days, we chase the carrier for you.
Price adjustments: If we lower an item's price within 7 days of delivery, ask us and we refund the difference. Coupons do not count.
Do you have a membership or loyalty program?: We have no membership, points or newsletter. Everybody pays the same prices.
Customer service hours: Our support team is online every day from 9 am to 6 pm Eastern time. At other times, leave a message and we reply the next morning.
How do I wash a quilt?: The washable and summer quilts can go in the machine. Keep wool, down, silk and cotton quilts in a cover, and air them in the shade instead of washing them.
Do you have a store or local pickup?: We sell online only, with no physical store and no local pickup.
