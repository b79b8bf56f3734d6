import io

import pytest
from django.core.management import call_command

from catalog.articles import find_answers
from catalog.articles.loading import Draft, save_articles
from catalog.models import Article
from evaluation import policies
from orders import rules
from orders.models import ShippingRegion
from sessions_app.models import Gap
from tests.aftersales.sales import call
from tests.talking import Talk
from voiceshop.core.errors import Invalid


def load(merchant, path):
    call_command("import_articles", str(path), "--merchant", merchant.slug, stdout=io.StringIO())
    merchant.refresh_from_db()


@pytest.mark.parametrize("language", ["zh", "en"])
def test_articles_answer_what_they_cover_and_nothing_else(models, stores_ready, language):
    wrong = [case for case in policies.ask(language, "development") if not case.right]
    assert len(wrong) <= 1 and all(case.wanted for case in wrong), wrong


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_files_are_read_as_people_save_them_and_replace_their_articles(models, merchant, tmp_path, encoding):
    (tmp_path / "faq.csv").write_bytes("问题,答案\r\n可以开发票吗,可以开电子发票。\r\n".encode(encoding))
    for years in "一三":
        (tmp_path / "w.md").write_bytes(f"# 保修\r\n\r\n- **家电**保修{years}年\r\n".encode(encoding))
        load(merchant, tmp_path)
    assert Article.objects.count() == 2
    talk = Talk(merchant)
    assert talk.say("质保多久")["citations"] == [{"title": "保修", "excerpt": "家电保修三年。"}]
    assert "电子发票" in talk.say("能开票吗")["reply"]


def test_a_refused_file_changes_nothing(merchant, tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nA?,Yes\nB?,\n")
    with pytest.raises(Invalid, match="row 3"):
        load(merchant, tmp_path)
    assert not Article.objects.exists()


def test_words_answer_before_there_are_vectors_and_only_in_their_shop(models, merchant, other_merchant, customer):
    save_articles(merchant, [Draft("a", "发票", "可以开电子发票。")], "test")
    merchant.refresh_from_db()
    customer.merchant = merchant
    assert call(customer, "search_policies", question="能开发票吗")["answers"][0]["title"] == "发票"
    assert not find_answers(other_merchant, "能开发票吗")


def test_return_postage_is_not_given_as_the_shipping_fee(models, merchant, tmp_path):
    (tmp_path / "退货.md").write_text("退货运费由买家承担。")
    load(merchant, tmp_path)
    rules.configure(merchant, shipping_fee=8)
    assert "运费是8元" in Talk(merchant).say("运费多少")["reply"]


def test_the_rules_answer_when_no_article_does(merchant):
    rules.configure(merchant, shipping_fee=8, free_shipping_from=99, refund_days=15, refund_excluded="食品 > 生鲜")
    ShippingRegion.objects.create(merchant=merchant, name="西藏", places="西藏", deliverable=False)
    talk = Talk(merchant)
    for question, words in {
        "包邮吗": "满99元包邮",
        "西藏能送到吗": "不配送",
        "可以七天无理由退货吗": "15天内可以申请退款，由商家审核。生鲜不支持",
        "支持哪些付款方式": "货到付款",
    }.items():
        assert words in talk.say(question)["reply"]
    assert not Gap.objects.exists()


def test_a_question_that_nothing_answers_is_kept_for_the_merchant(merchant):
    result = Talk(merchant).say("你们用什么快递")
    assert result["intent"] == "faq" and not result["citations"] and "人工" in result["reply"]
    assert Gap.objects.get().text == "你们用什么快递"


def test_a_broad_question_gets_the_start_of_the_article(models, demo_en, embedded):
    shop = embedded(demo_en)
    assert "within 30 days" in find_answers(shop, "what's your return policy")[0].excerpt
    assert "another size" in find_answers(shop, "can I exchange it")[0].excerpt
    assert not find_answers(shop, "Do you offer gift wrapping?")
