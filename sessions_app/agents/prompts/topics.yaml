# All that the intent agent may choose. Topics that act without a consent step are left out on purpose.
find_product: wants a product, or describes a need that a product could meet
refine: narrows the products on show, by colour, brand, size or budget
cheaper: wants something cheaper
better: wants something better
more: wants to see other products
compare: wants products compared
ask_price: asks what a product costs
ask_stock: asks whether a product is in stock
ask_size: asks about sizes or fit
ask_attribute: asks anything else about one product
cart_view: asks what is in the cart
order_status: asks about an order they placed
order_list: asks which orders they have
order_cancel: wants to cancel an order
parcel_where: asks about their parcel, or has a problem with its delivery
refund_request: wants a refund, a return or an exchange
refund_status: asks how their refund is going
payment_status: asks whether their payment went through
payment_methods: asks how to pay
offers: asks about discounts or coupons
shipping_policy: asks about carriers, shipping fees or usual delivery times
return_policy: asks about the rules for returns
policy: asks about invoices, membership, warranty, opening hours or another rule of the shop
recall: asks what the assistant remembers about them
flight_search: wants to find a flight
greeting: says hello
thanks: says thanks
who_are_you: asks who the assistant is, or what it can do
small_talk: chats
out_of_scope: wants something that has nothing to do with a shop
unclear: none of these
