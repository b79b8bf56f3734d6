# Shoppers and merchants have different words for one subject. A phrase may belong to several; the longest one counts.
# Any form of a word stands for all of them, and a hyphen for a space.
subjects:
  shipping: ship shipment deliver delivery postage dispatch courier carrier mail go-out sent-out arrive fedex ups usps dhl
  carrier: carrier courier fedex ups usps dhl royal-mail dpd evri canada-post who-delivers
  dispatch: dispatch go-out sent-out warehouse processing-time handling-time
  express: express overnight expedite next-day same-day tomorrow rush priority
  region: international internationally abroad overseas worldwide outside-the-us countries canada mexico europe uk australia united-states alaska hawaii
    germany france spain italy ireland england britain scotland netherlands sweden norway denmark poland switzerland portugal
    japan china india korea singapore brazil argentina new-zealand south-africa asia africa south-america puerto-rico
  returns: return returnable send-back send-it-back send-them-back send-something-back send-anything-back change-my-mind
  exchange: exchange swap replacement
  refund: refund money-back reimburse
  warranty: warranty guarantee defect repair
  invoice: invoice receipt vat
  payment: payment pay-with pay-by pay-in can-i-pay credit-card debit-card visa mastercard amex american-express paypal apple-pay google-pay klarna afterpay venmo cash installments instalments bank-transfer crypto bitcoin
  instalments: installments instalments klarna afterpay affirm financing pay-later
  membership: member membership loyalty rewards points vip
  price_match: price-match match-the-price price-adjustment price-drop price-promise price-protection cheaper-elsewhere goes-on-sale
  store: physical-store physical-shop retail-store showroom in-store brick-and-mortar visit storefront a-store in-person
  pickup: pickup pick-up pick-it-up collect curbside in-person
  hours: opening-hours business-hours what-time your-hours service-hours monday-to weekends daily every-day are-you-open
  contact: contact reach support customer-service get-in-touch
  gift: gift-wrap wrap present gift-message gift-note
  gift_card: gift-card gift-certificate
  installation: install installation assembly assemble
  genuine: genuine authentic fake counterfeit authorized
  privacy: privacy personal-information personal-data my-data your-data my-details my-information
  account: account password sign-in sign-up log-in login register
  wholesale: wholesale bulk reseller distributor stockist franchise
  newsletter: newsletter unsubscribe subscribe mailing-list
  care: wash clean care laundry tumble
  size: size sizing fit measurements
  cancel: cancel cancellation
  damage: damage broken smashed
  loss: lost missing
# What is asked about a subject. These count for less, and never alone.
aspects:
  time: how-long how-soon how-fast how-quickly how-many-days when days hours weeks months years window time-limit within
  cost: postage how-much cost fee charge free rate flat deduct
  payer: who-pays pay-for prepaid
stop: >-
  policy policies offer accept take use provide support wondering know question ask possible allowed any anything able long
  many much way work works program programme scheme company if whether there's item items order orders not no go up out
