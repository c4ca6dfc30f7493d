#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    public sealed unsafe partial class Game
    {
        /// <summary>Shows the next stage of the hint, or a later one. <see cref="Info"/> counts its pages.</summary>
        public void Hint(HintStage stage = HintStage.Next, ulong budget = 0, CancellationToken cancellation = default)
        {
            using var call = new LongCall(cancellation);
            Check(call.UnlessCancelled(Native.sudokit_hint(Id, stage, call.Limits(budget))));
        }

        /// <summary>The text of a page of the hint that is shown. Pages count from 0.</summary>
        public string HintText(int page, TextForm what = TextForm.Sentence) =>
            ReadText((buffer, capacity, needed) => Native.sudokit_hint_text(Id, page, what, buffer, capacity, needed));

        /// <summary>What to draw for a page. Of two marks on one thing, the later matters more.</summary>
        public Mark[] HintMarks(int page) =>
            Read<Mark>((buffer, capacity, needed) =>
                Native.sudokit_hint_highlights(Id, page, (nuint)sizeof(Mark), buffer, capacity, needed));

        /// <summary>Does what the shown hint says, as one undo step.</summary>
        public void ApplyHint() => Check(Native.sudokit_apply_hint(Id));

        /// <summary>Whether the givens alone have a solution, or several.</summary>
        public Solvability Solvability(ulong budget = 0, CancellationToken cancellation = default)
        {
            using var call = new LongCall(cancellation);
            Check(call.UnlessCancelled(Native.sudokit_solvability(Id, call.Limits(budget), out var solvability)));
            return solvability;
        }

        /// <summary>Rates the givens, and lists the ids of the techniques used. That can take seconds.</summary>
        public (Difficulty Difficulty, string[] Techniques) Rate(
            ulong budget = 0, CancellationToken cancellation = default)
        {
            using var call = new LongCall(cancellation);
            var difficulty = new Difficulty { struct_size = sizeof(Difficulty) };
            string ids = ReadText((buffer, capacity, needed) => call.UnlessCancelled(
                Native.sudokit_rate(Id, call.Limits(budget), ref difficulty, buffer, capacity, needed)));
            return (difficulty, ids.Split(' ', StringSplitOptions.RemoveEmptyEntries));
        }
    }
}
