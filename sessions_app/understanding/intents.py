"""What a shopper can want: the public intents, and the finer topics that branches dispatch on."""

from enum import StrEnum


class Intent(StrEnum):
    RECOMMEND = "recommend"
    COMPARE = "compare"
    PRODUCT_QUESTION = "product_question"
    CHECKOUT = "checkout"
    ORDER = "order"
    LOGISTICS = "logistics"
    REFUND = "refund"
    PAYMENT = "payment"
    FAQ = "faq"
    HUMAN = "human"
    MEMORY = "memory"
    FLIGHT = "flight"
    CHITCHAT = "chitchat"
    OUT_OF_SCOPE = "out_of_scope"
    UNCLEAR = "unclear"


class Topic(StrEnum):
    """Judged from the words of one turn alone; the dialogue's state may make something else of it."""

    FIND_PRODUCT = "find_product"  # also a bare product name
    REFINE = "refine"  # 黑色的, "under fifty", "anything but Sony", 不是耳机，是音箱
    CHEAPER = "cheaper"
    BETTER = "better"
    MORE = "more"  # 换一批
    START_OVER = "start_over"
    NO_PREFERENCE = "no_preference"  # 随便
    SELECT = "select"  # points at a product and says no more: 第二个, "the cheaper one"

    COMPARE = "compare"

    ASK_PRICE = "ask_price"
    ASK_STOCK = "ask_stock"
    ASK_SIZE = "ask_size"
    ASK_ATTRIBUTE = "ask_attribute"  # material, use, quality, "tell me more"

    BUY = "buy"  # 就要第二个
    CART_ADD = "cart_add"
    CART_VIEW = "cart_view"
    CART_CHANGE = "cart_change"  # quantity or variant
    CART_REMOVE = "cart_remove"
    CART_EMPTY = "cart_empty"
    CHECK_OUT = "check_out"
    GIVE_ADDRESS = "give_address"
    APPLY_COUPON = "apply_coupon"
    REORDER = "reorder"  # 再买一次上次的咖啡

    ORDER_STATUS = "order_status"
    ORDER_LIST = "order_list"
    ORDER_CANCEL = "order_cancel"
    ORDER_ADDRESS = "order_address"  # change it
    ORDER_CHANGE = "order_change"  # the items or the note of a placed order

    PARCEL_WHERE = "parcel_where"  # also "when will mine ship" and hurrying it
    PARCEL_LOST = "parcel_lost"
    PARCEL_STALLED = "parcel_stalled"
    PARCEL_DAMAGED = "parcel_damaged"
    PARCEL_MISDELIVERED = "parcel_misdelivered"  # wrong place, wrong goods or a part missing

    REFUND_REQUEST = "refund_request"  # also a return or an exchange
    REFUND_STATUS = "refund_status"
    PRODUCT_FAULT = "product_fault"  # 上次那个耳机又没声音了

    PAYMENT_STATUS = "payment_status"
    PAYMENT_METHODS = "payment_methods"
    PAYMENT_PROBLEM = "payment_problem"

    OFFERS = "offers"  # discounts, coupons, gifts with a purchase
    HAGGLE = "haggle"
    SHIPPING_POLICY = "shipping_policy"  # carriers, fees, regions, usual times
    RETURN_POLICY = "return_policy"
    POLICY = "policy"  # invoices, accounts, membership, warranty, opening hours and the rest

    HUMAN = "human"
    COMPLAINT = "complaint"  # also anger

    REMEMBER = "remember"
    RECALL = "recall"
    FORGET = "forget"

    FLIGHT_SEARCH = "flight_search"
    FLIGHT_LOOKUP = "flight_lookup"
    FLIGHT_CHANGE = "flight_change"
    FLIGHT_CANCEL = "flight_cancel"

    GREETING = "greeting"
    THANKS = "thanks"
    GOODBYE = "goodbye"
    WHO_ARE_YOU = "who_are_you"  # also "what can you do"
    SMALL_TALK = "small_talk"
    REPEAT = "repeat"  # 再说一遍, whatever was said
    WAIT = "wait"  # 等一下, "let me think"
    YES = "yes"  # never consent: that is for `consent.judge` alone
    NO = "no"

    OUT_OF_SCOPE = "out_of_scope"
    UNCLEAR = "unclear"

    @property
    def intent(self) -> Intent:
        return _INTENT_OF[self]


TOPICS: dict[Intent, tuple[Topic, ...]] = {
    Intent.RECOMMEND: (
        Topic.FIND_PRODUCT,
        Topic.REFINE,
        Topic.CHEAPER,
        Topic.BETTER,
        Topic.MORE,
        Topic.START_OVER,
        Topic.NO_PREFERENCE,
        Topic.SELECT,
    ),
    Intent.COMPARE: (Topic.COMPARE,),
    Intent.PRODUCT_QUESTION: (Topic.ASK_PRICE, Topic.ASK_STOCK, Topic.ASK_SIZE, Topic.ASK_ATTRIBUTE),
    Intent.CHECKOUT: (
        Topic.BUY,
        Topic.CART_ADD,
        Topic.CART_VIEW,
        Topic.CART_CHANGE,
        Topic.CART_REMOVE,
        Topic.CART_EMPTY,
        Topic.CHECK_OUT,
        Topic.GIVE_ADDRESS,
        Topic.APPLY_COUPON,
        Topic.REORDER,
    ),
    Intent.ORDER: (Topic.ORDER_STATUS, Topic.ORDER_LIST, Topic.ORDER_CANCEL, Topic.ORDER_ADDRESS, Topic.ORDER_CHANGE),
    Intent.LOGISTICS: (
        Topic.PARCEL_WHERE,
        Topic.PARCEL_LOST,
        Topic.PARCEL_STALLED,
        Topic.PARCEL_DAMAGED,
        Topic.PARCEL_MISDELIVERED,
    ),
    Intent.REFUND: (Topic.REFUND_REQUEST, Topic.REFUND_STATUS, Topic.PRODUCT_FAULT),
    Intent.PAYMENT: (Topic.PAYMENT_STATUS, Topic.PAYMENT_METHODS, Topic.PAYMENT_PROBLEM),
    Intent.FAQ: (Topic.OFFERS, Topic.HAGGLE, Topic.SHIPPING_POLICY, Topic.RETURN_POLICY, Topic.POLICY),
    Intent.HUMAN: (Topic.HUMAN, Topic.COMPLAINT),
    Intent.MEMORY: (Topic.REMEMBER, Topic.RECALL, Topic.FORGET),
    Intent.FLIGHT: (Topic.FLIGHT_SEARCH, Topic.FLIGHT_LOOKUP, Topic.FLIGHT_CHANGE, Topic.FLIGHT_CANCEL),
    Intent.CHITCHAT: (
        Topic.GREETING,
        Topic.THANKS,
        Topic.GOODBYE,
        Topic.WHO_ARE_YOU,
        Topic.SMALL_TALK,
        Topic.REPEAT,
        Topic.WAIT,
        Topic.YES,
        Topic.NO,
    ),
    Intent.OUT_OF_SCOPE: (Topic.OUT_OF_SCOPE,),
    Intent.UNCLEAR: (Topic.UNCLEAR,),
}
_INTENT_OF = {topic: intent for intent, topics in TOPICS.items() for topic in topics}
