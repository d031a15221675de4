"""A sentence or two for each motif. `wording.py` fills the blanks and adds the capitals."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.durak.coach.facts import Motif

SENTENCES = {
    Motif.MISSED_WIN: Phrase(
        en="{doing} wins by force, but after your move you lose to best play.",
        ru="Чтобы выиграть наверняка, надо было {doing}, а теперь при точной игре соперника вы "
        "проиграете.",
    ),
    Motif.WIN_LET_DRAW: Phrase(
        en="{doing} wins by force, but your move allows a draw.",
        ru="Чтобы выиграть наверняка, надо было {doing}, а теперь соперник может добиться ничьей.",
    ),
    Motif.MISSED_DRAW: Phrase(
        en="{doing} holds the draw, but after your move you lose to best play.",
        ru="Для ничьей надо было {doing}, а теперь при точной игре соперника вы проиграете.",
    ),
    Motif.SLOW_WIN: Phrase(
        en="You still win, but {doing} does it sooner: {rounds}.",
        ru="Вы всё равно выигрываете, но быстрее было {doing}: тогда партия кончится {rounds}.",
    ),
    Motif.COUNTED_HAND: Phrase(
        en="Counting the cards shows that your opponent holds {cards}.",
        ru="Карты можно сосчитать: у соперника {cards}.",
    ),
    Motif.KNOWN_THROW_IN: Phrase(
        en="You know that {someone} holds {cards}, and covering with {played} lets them throw in "
        "{rank}.",
        ru="Известно, что у соперника есть {cards}: побив {played_ins}, вы позволяете подкинуть "
        "{rank}.",
    ),
    Motif.KNOWN_COVER: Phrase(
        en="You know that {target} holds {cards}, which beats {played} without costing a trump.",
        ru="Известно, что у соперника есть {cards}, так что он побьёт {played_acc}, не тратя "
        "козыря.",
    ),
    Motif.KNOWN_TRANSFER: Phrase(
        en="You know that {target} holds {cards}, and so can answer {played} with a transfer.",
        ru="Известно, что у соперника есть {cards}, так что в ответ на {played_acc} он может "
        "перевести.",
    ),
    Motif.MISSED_UNBEATABLE: Phrase(
        en="{best} was a sure card: {target} has nothing that beats it.",
        ru="{best} — верная карта: побить её сопернику нечем.",
    ),
    Motif.MISSED_TRUMP_DRAW: Phrase(
        en="{target} can beat {best} only with a trump, but may have a plain card for {played}.",
        ru="{best_acc} соперник может побить только козырем, а на {played_acc} у него может "
        "найтись простая карта.",
    ),
    Motif.EARLY_TRUMP: Phrase(
        en="{played} is a trump, and it is early to spend it with {count} still to be drawn. "
        "{doing} keeps it for the ending.",
        ru="{played} — козырь, и тратить его рано: в колоде ещё {count}. Лучше {doing} и сберечь "
        "козырь до конца партии.",
    ),
    Motif.SPENT_TRUMP: Phrase(
        en="{played} is a trump, and with the pack gone you will draw no other. {doing} keeps it "
        "for your defence.",
        ru="{played} — козырь, а колода кончилась, и нового не придёт. Лучше {doing} и сберечь "
        "козырь для защиты.",
    ),
    Motif.TRUMP_GIVEN: Phrase(
        en="{target} is taking, so throwing in {played} makes them a present of a trump.",
        ru="Соперник берёт, так что, подкинув {played_acc}, вы дарите ему козырь.",
    ),
    Motif.HIGH_CARD_GIVEN: Phrase(
        en="{target} is taking, so throwing in {played} hands them a high card that you could "
        "have used yourself.",
        ru="Соперник берёт, так что, подкинув {played_acc}, вы дарите ему крупную карту, которая "
        "пригодилась бы вам.",
    ),
    Motif.HIGH_THROW_IN: Phrase(
        en="Throwing in {played} parts with a high card that you could have kept for your defence.",
        ru="Подкинув {played_acc}, вы отдаёте крупную карту, которая пригодилась бы для защиты.",
    ),
    Motif.TOO_HIGH: Phrase(
        en="{played} is a stronger card than you needed to part with. {doing} keeps it in your "
        "hand.",
        ru="{played_acc} отдавать жалко: есть карта помладше. Лучше {doing}, а старшую приберечь.",
    ),
    Motif.NEEDLESS_TAKE: Phrase(
        en="You could have beaten {attack} with {best}. By taking, you pick up at least {count} "
        "and miss your turn to lead.",
        ru="{attack_acc} можно было побить {best_ins}. А так вы забираете самое меньшее "
        "{count_acc} и пропускаете свой ход.",
    ),
    Motif.HOPELESS_DEFENCE: Phrase(
        en="After {played} you have nothing to beat {cards} with, so you must take anyway.",
        ru="Сыграв {played_ins}, вы не сможете побить {cards_acc}, и брать всё равно придётся.",
    ),
    Motif.COSTLY_DEFENCE: Phrase(
        en="Beating {attack} costs you {played}, {valued}. It was cheaper to keep it and take "
        "the {table} on the table.",
        ru="Чтобы побить {attack_acc}, вы отдаёте {valued} — {played_acc}. Выгоднее было взять: "
        "на столе {count}.",
    ),
    Motif.WORTH_TAKING: Phrase(
        en="{attack} is a trump: by taking, you would have gained it and kept {played} too.",
        ru="{attack} — козырь: взяв, вы получили бы его и к тому же сохранили бы {played_acc}.",
    ),
    Motif.PAIR_TO_TAKE: Phrase(
        en="By taking, you would have kept {played}, and {attack} would have joined {cards} for "
        "your own attack.",
        ru="Взяв, вы сохранили бы {played_acc}, а {attack_acc} могли бы потом разыграть вместе с "
        "{cards_ins}.",
    ),
    Motif.RISKY_DEFENCE: Phrase(
        en="Covering with {played} costs you that card and lets {rank} be thrown in. It was "
        "safer to take the {table} on the table.",
        ru="Побив {played_ins}, вы тратите эту карту и позволяете подкидывать {rank}. Надёжнее "
        "было взять: на столе {count}.",
    ),
    Motif.OPENED_RANK: Phrase(
        en="Covering with {played} lets {rank} be thrown in. {best} matches a rank already on "
        "the table, so it allows nothing new.",
        ru="Побив {played_ins}, вы позволяете подкидывать {rank}. А {best_rank} подкидывать "
        "можно и так, поэтому безопаснее бить {best_ins}.",
    ),
    Motif.SAFER_RANK: Phrase(
        en="Covering with {played} lets {rank} be thrown in, and there may be {number} in other "
        "hands. Covering with {best} leaves fewer cards to fear: {bare_count}.",
        ru="Побив {played_ins}, вы позволяете подкидывать {rank}, а таких карт на чужих руках "
        "может быть {number}. Если бить {best_ins}, опасных карт меньше: {bare_count}.",
    ),
    Motif.MISSED_TRANSFER: Phrase(
        en="You could have transferred with {best}. Then {target} would face {count}, and you "
        "would have nothing to beat or take.",
        ru="Можно было перевести {best_ins}. Тогда отбивать {count_acc} пришлось бы сопернику, а "
        "не вам.",
    ),
    Motif.MISSED_SHOW: Phrase(
        en="You could have shown {best} and kept it. Then {target} would face {count}.",
        ru="Можно было показать {best_acc} и не отдавать козырь. Тогда отбивать {count_acc} "
        "пришлось бы сопернику.",
    ),
    Motif.MISSED_THROW_IN: Phrase(
        en="You could still have thrown in {best}. {target} would have had to spend a card on it "
        "or pick up at least {count}.",
        ru="Можно было ещё подкинуть {best_acc}. Сопернику пришлось бы потратить карту или "
        "забрать самое меньшее {count_acc}.",
    ),
    Motif.MISSED_DISCARD: Phrase(
        en="{target} is already taking, so you could have got rid of {best} for free.",
        ru="Соперник уже берёт, так что можно было заодно отдать ему {best_acc}.",
    ),
    Motif.MISSED_PAIR: Phrase(
        en="Leading {best} lets you throw in {cards} next. That sheds more cards than starting "
        "with {played}.",
        ru="Если пойти {best_ins}, можно следом подкинуть {cards_acc}. Так вы сбросите "
        "больше карт, "
        "чем начав {played_ins}.",
    ),
    Motif.BROKEN_PAIR: Phrase(
        en="{played} and {cards} are a pair that you could have led together later. {doing} "
        "keeps it whole.",
        ru="{played} и {cards} — пара, с которой потом удобно ходить. Лучше {doing} и не "
        "разбивать её.",
    ),
    Motif.LAST_OF_SUIT: Phrase(
        en="{played} is your only card of its suit, so without it only a trump can beat that "
        "suit. {doing} keeps it.",
        ru="{played} — ваша единственная карта этой масти: без неё такую масть можно побить "
        "только козырем. Лучше {doing}.",
    ),
    Motif.TOP_OF_SUIT: Phrase(
        en="{played} is your highest card of its suit, and so your best guard against that suit. "
        "{doing} keeps it.",
        ru="{played} — ваша старшая карта этой масти, она нужна для защиты. Лучше {doing}.",
    ),
    Motif.FEWER_COVERS: Phrase(
        en="{best} is harder to beat: of the cards that {target} may hold, {number} can beat it, "
        "against {bare_count} for {played}.",
        ru="{best_acc} отбить труднее: из карт, которые могут быть у соперника, "
        "подходящих {number}, а чтобы побить {played_acc} — {bare_count}.",
    ),
    Motif.FORCED_WIN: Phrase(
        en="Every card can be counted now, and {doing} wins by force.",
        ru="Все карты уже можно сосчитать: если {doing}, вы выигрываете при любом ответе.",
    ),
    Motif.FORCED_DRAW: Phrase(
        en="Every card can be counted now: there is no forced win, and {doing} holds the draw.",
        ru="Все карты уже можно сосчитать: верного выигрыша нет, но если {doing}, ничья "
        "обеспечена.",
    ),
    Motif.UNBEATABLE: Phrase(
        en="{target} has no card that beats {best}.",
        ru="Сопернику нечем побить {best_acc}.",
    ),
    Motif.DRAWS_TRUMP: Phrase(
        en="{target} can beat {best} only with a trump.",
        ru="{best_acc} соперник может побить только козырем.",
    ),
    Motif.PAIR_LEAD: Phrase(
        en="After leading {best} you can throw in {cards}.",
        ru="Если пойти {best_ins}, можно следом подкинуть {cards_acc}.",
    ),
    Motif.LOWEST_CARD: Phrase(
        en="You hold nothing weaker than {best}, so leading it keeps your better cards.",
        ru="{best} — самая слабая из ваших карт, а сильные остаются на руках.",
    ),
    Motif.NO_NEW_RANK: Phrase(
        en="{best} matches a rank already on the table, so nothing new can be thrown in.",
        ru="{best_rank} подкидывать можно и так, поэтому, побив {best_ins}, вы ничего нового не "
        "открываете.",
    ),
    Motif.CHEAPEST_COVER: Phrase(
        en="{best} is your cheapest way to beat {attack}.",
        ru="Дешевле всего побить {attack_acc} {best_ins}.",
    ),
    Motif.PLAIN_COVER: Phrase(
        en="{best} beats {attack} without costing a trump.",
        ru="{best} бьёт {attack_acc}, и козырь тратить не нужно.",
    ),
    Motif.TRANSFER: Phrase(
        en="Transferring with {best} leaves {target} facing {count} instead of you.",
        ru="После перевода {best_ins} отбивать {count_acc} придётся сопернику, а не вам.",
    ),
    Motif.SHOW: Phrase(
        en="Showing {best} costs you no card, and leaves {target} facing {count}.",
        ru="Показав {best_acc}, вы не тратите ни одной карты, а отбивать {count_acc} придётся "
        "сопернику.",
    ),
    Motif.TRUMP_SAVED: Phrase(
        en="Only a trump of yours beats {attack}, and taking saves {cards}.",
        ru="{attack_acc} вы можете побить только козырем, а взяв, сбережёте {cards_acc}.",
    ),
    Motif.CARDS_SAVED: Phrase(
        en="{doing} saves {cards} for later.",
        ru="Выгоднее {doing} и приберечь {cards_acc}.",
    ),
    Motif.THROW_IN: Phrase(
        en="{target} must spend a card on {best} or pick up at least {count}.",
        ru="Сопернику придётся побить ещё и {best_acc} или забрать самое меньшее {count_acc}.",
    ),
    Motif.DISCARD: Phrase(
        en="{target} is taking, so you get rid of {best} for free.",
        ru="Соперник берёт, так что можно заодно отдать ему {best_acc}.",
    ),
}
