from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.exchange.unmatched import LEAVE_OUT
from campaign.rules.problems import Refusal, Unreadable
from tests.support.orders import in_brief, outcome, read
from tests.support.shadow_war import GUARD, War, orks_and_guard

ORDERS = {
    "Grukk: power klaw": "Grukk+power-klaw",
    "give Grukk a power klaw": "Grukk+power-klaw",
    "gruk - powr klaw 85pts": "Grukk+power-klaw",
    "Can I get a klaw for the nob please?": "Grukk+power-klaw",
    "power klaw": "Grukk+power-klaw",
    "Grukk gets a klaw (he earned it)": "Grukk+power-klaw",
    "For my resupply I'd like Nub to have a shoota": "Nub+shoota",
    "Rearm: Nub - shoota (25), total 25": "Nub+shoota",
    "Snik: -shoota +choppa": "Snik+choppa Snik-shoota",
    "Snik -> choppa": "Snik+choppa",
    "choppa for Snik and slugga for Nub": "Snik+choppa Nub+slugga",
    "give Snik a choppa and Nub a slugga": "Snik+choppa Nub+slugga",
    "Snik: choppa Nub: slugga": "Snik+choppa Nub+slugga",
    "Snik\n- choppa\nNub\n- slugga": "Snik+choppa Nub+slugga",
    "choppas for Snik, Nub and Gob": "Snik+choppa Nub+choppa Gob+choppa",
    "all boyz get choppas": "Snik+choppa Nub+choppa Gob+choppa",
    "Nub: choppa x2": "Nub+choppa Nub+choppa",
    "red-dot for Snik’s shoota": "Snik+shoota/red-dot-laser-sight",
    "Snik's shoota gets a red dot": "Snik+shoota/red-dot-laser-sight",
    "Snik: shoota with red dot": "Snik+shoota/red-dot-laser-sight",
    "reload for Wazz's big shoota": "Wazz+big-shoota/weapon-reload",
    "Nub: shoota + reload": "Nub+shoota/weapon-reload",
    "Snik: shoota": "",
    "Snik: another shoota": "Snik+shoota",
    "recruit Boy with shoota": "new:boy:shoota",
    "hire 2 yoofs": "new:yoof new:yoof",
    "Recruit:\n2 yoofs": "new:yoof new:yoof",
    "new boy called Fugg w/ shoota": "new:boy:Fugg:shoota",
    "new boy called Wazz w/ shoota": "new:boy:Wazz:shoota",
    "recruit Fugg, a boy\nFugg: shoota": "new:boy:Fugg:shoota",
    "hire 2 yoofs called Bitz and Bobz": "new:yoof:Bitz new:yoof:Bobz",
    "hire 2 yoofs, one with a choppa, the other with a slugga": "new:yoof:choppa new:yoof:slugga",
    "Snik gives his shoota to Zog": "Snik>shoota>Zog",
    "Zog takes Snik's shoota": "Snik>shoota>Zog",
    "swap Snik's shoota for Zog's slugga": "Snik>shoota>Zog Zog>slugga>Snik",
    "replace Zog's slugga with a shoota": "Zog+shoota Zog-slugga",
    "drop Snik's shoota": "Snik-shoota",
    "sell slugga": "Zog-slugga",
    "Sell:\nSnik's shoota\nZog: slugga": "Snik-shoota Zog-slugga",
    "dismiss Gob": "-Gob",
    "dismiss Snik and give his shoota to Nub": "Snik>shoota>Nub -Snik",
    "Snik was useless so dismiss him": "-Snik",
    "I'll cash in a cache for a klaw for Grukk": "Grukk+power-klaw cache",
    "no cache, just a choppa for Nub": "Nub+choppa",
    "Snik was useless with that shoota": "",
    "how much is a power klaw?": "",
}


@pytest.mark.parametrize("message", ORDERS)
def test_orders_as_people_type_them(war, message):
    assert in_brief(read(war, message)) == ORDERS[message]


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("Grukk: choppa, plasma pistol", 'no item called "plasma pistol"'),
        ("Zog: heavy shoota", 'no item called "heavy shoota"'),
        ("Grok: choppa", 'no fighter called "Grok". The nearest is "Grukk"'),
        ("Grukk: kombi", "could be Kombi-shoota"),
        ("give a boy a choppa", "could be Snik, Nub or Gob"),
        ("choppa", "who gets the choppa"),
        ("give the shoota to Nub", "a new one, or Snik’s shoota"),
        ("Nub gives his shoota to Gob", "Nub has no shoota"),
        ("don't buy a klaw for Grukk", "what not to do"),
        ("if I can afford it, a klaw for Grukk", "not a firm order"),
        ("actually make that a slugga", "may take back an order"),
        ("Did you give Nub a shoota?", "not a firm order"),
        ("Nub too", "not a firm order"),
        ("Boy 3: choppa", 'no fighter called "Boy 3"'),
        ("hire some yoofs", "how many"),
        ("trade 2 caches", "Only one cache"),
    ],
)
def test_what_is_in_doubt_is_asked_about_with_its_line(war, message, reason):
    with pytest.raises(Unreadable, match=reason) as raised:
        read(war, f"Gob: choppa\n{message}")
    assert raised.value.line == 2


def test_a_doubt_is_settled_by_one_of_its_choices(war):
    sent = read(war, "Grok: kombi", settle=lambda unmatched: unmatched.choices[0])
    assert in_brief(sent) == "Grukk+kombi-shoota"


def test_an_unknown_fighter_left_out_takes_their_things_along(war):
    message = "Snik\nchoppa, plasma pistol\nGrok: slugga"
    sent = read(war, message, settle=lambda _: LEAVE_OUT)
    assert in_brief(sent) == "Snik+choppa"
    assert 'Line 3: "Grok: slugga" is left out.' in sent.notes


def test_chat_and_other_peoples_messages_are_quoted_and_not_obeyed(war):
    sent = read(
        war,
        "[14/11/2026, 19:02] Sam: Good game! Grukk gets a power klaw, 80pts\n"
        "[14/11/2026, 19:03] Dave: get Nub a choppa\n"
        "[14/11/2026, 19:04] Sam: trade a cache too 👍",
    )
    assert in_brief(sent) == "Grukk+power-klaw cache"
    assert sent.notes == (
        "Line 2 is not read. From Dave: get Nub a choppa",
        'Line 1: "Good game" is taken for chat.',
        "Line 1: This is written at 80 points, and ours is 85.",
    )
    assert [one.meaning for one in sent.readings] == [
        "Power klaw for Grukk; Chat",
        "From Dave",
        "Trade a cache",
    ]


def test_only_saying_so_asks_for_nothing(war):
    assert read(war, "nothing this week, thanks").wants_nothing
    assert not read(war, "nothing went right last night").wants_nothing


def test_the_resupply_judges_the_orders(war):
    def problems(message):
        return [one.text for one in outcome(war, read(war, message)).problems]

    assert problems("Grukk: power klaw, 'eavy armour") == [
        "This costs 110 points, and there are 100."
    ]
    assert problems("Nub: choppa\nhire a yoof") == ["Recruit or Rearm, never both."]
    assert problems("Nub: power klaw") == ["Nub cannot take the power klaw. Boss Nob only."]


def test_orders_add_to_what_was_begun(war):
    begun = read(war, "Nub: choppa\ntrade a cache").basket
    assert in_brief(read(war, "Gob: slugga", begun=begun)) == "Nub+choppa Gob+slugga cache"


@pytest.mark.parametrize("loads", ["frag and krak", "both"])
def test_a_launchers_loads_are_not_grenades(war, loads):
    sent = read(war, f"Vask: grenade launcher with {loads}", "Guard")
    assert outcome(war, sent).spending == "Rearm: 125 of 100 points"
    assert len(sent.basket.purchases) == 1


def test_a_recruit_takes_a_mark():
    war = War()
    war.enlist("Orks", 'Faction: Orks\nBoss Nob "Grukk"\nBoy "Nub"')
    war.enlist("Guard", 'Faction: Chaos Space Marines\nAspiring Champion "Vex"\n  Mark: Khorne')
    war.play()
    sent = read(war, "recruit a chaos space marine with mark of nurgle", "Guard")
    assert in_brief(sent) == "new:chaos-space-marine:nurgle"


def test_fighters_answer_to_their_numbers_and_to_part_of_a_name():
    war = War()
    war.enlist("Orks", 'Faction: Orks\nNob "Big Grukk Ironjaw"\nBoy "Boy 1"\nBoy "Boy 2"')
    war.enlist("Guard", GUARD)
    war.play()
    sent = read(war, "boy 2: shoota\nbig choppa for ironjaw")
    assert in_brief(sent) == "Big Grukk Ironjaw+big-choppa Boy 2+shoota"


def test_a_team_with_no_resupply_is_told_so():
    with pytest.raises(Refusal, match="Orks have no Resupply waiting"):
        read(orks_and_guard(), "Grukk: power klaw")


WORDS = (
    "Grukk Snik Snik's Nub: Zog him his give gives hand drop swap dismiss hire new buy to for from"
    ' with and , 2 x2 one each boy yoofs nob shoota slugga red-dot reload cache nothing "Fugg" blah'
    " instead of on the a \n"
)


def test_any_jumble_is_read_or_refused(war):
    @given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=12), st.booleans())
    def check(words, takes_a_choice):
        def settle(unmatched):
            return unmatched.choices[0] if takes_a_choice and unmatched.choices else LEAVE_OUT

        with suppress(Refusal):
            outcome(war, read(war, " ".join(words), settle=settle))

    check()


def test_a_cache_is_traded_by_the_clubs_own_name_for_it(war):
    war.amend({"sequence settings cache_name": "relic", "sequence settings caches_name": "relics"})
    sent = read(war, "trade a relic\nNub: shoota")
    assert in_brief(sent) == "Nub+shoota cache"
    assert "Orks traded a relic." in outcome(war, sent).changes
