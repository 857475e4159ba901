import type { ReactNode } from "react";
import type { Verb } from "../../campaign/contract/question.ts";
import type { QuestionView } from "../../campaign/views/rules.ts";
import { CopyButton } from "../export/CopyButton.tsx";
import { RulesetPicker, useRulesTarget } from "../rules/RulesetPicker.tsx";
import { useQuery } from "../state/query.ts";

import { useCampaignIfAny } from "../state/session.ts";
import { Pending } from "../ui/Notices.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { AnswerView } from "./AnswerView.tsx";
import { CompareView } from "./CompareView.tsx";
import { type Enquiry, MODES } from "./link.ts";
import { DICE, questionId, withSubjectsFirst } from "./questions.ts";
import { SweepView } from "./SweepView.tsx";
import { hrefOf, useEnquiry } from "./use-enquiry.ts";
import "./odds.css";

const GROUPS: Record<Verb, string> = { odds: "Chances", plan: "Plans", calc: "Figures" };
const VIEW_OF_MODE = { answer: AnswerView, compare: CompareView, sweep: SweepView };
const AFRESH: Partial<Enquiry> = { a: undefined, b: undefined, x: undefined, y: undefined, measure: undefined };

interface PickerProps {
  questions: QuestionView[];
  chosen: QuestionView;
  onChange(id: string): void;
}

function QuestionPicker({ questions, chosen, onChange }: PickerProps): ReactNode {
  const option = (question: QuestionView): ReactNode => (
    <option key={questionId(question)} value={questionId(question)}>
      {question.label}
    </option>
  );
  return (
    <label className="field odds-question">
      <span>Question</span>
      <select value={questionId(chosen)} onChange={({ target }) => onChange(target.value)}>
        {Object.entries(GROUPS).map(([verb, label]) => {
          const group = questions.filter((question) => question.verb === verb);
          return (
            group.length > 0 && (
              <optgroup key={verb} label={label}>
                {group.map(option)}
              </optgroup>
            )
          );
        })}
        <optgroup label="Dice">{option(DICE)}</optgroup>
      </select>
    </label>
  );
}

export default function OddsScreen(): ReactNode {
  const campaign = useCampaignIfAny();
  const [enquiry, change] = useEnquiry();
  const { target, ruleset } = useRulesTarget(enquiry.ruleset);
  return (
    <div className="screen">
      <div className="screen-head">
        <h1>Odds</h1>
        <CopyButton label="Copy link" text={new URL(hrefOf(enquiry), location.href).href} />
      </div>
      <Enquire key={ruleset} {...{ target, enquiry, change }}>
        {!campaign && (
          <RulesetPicker
            value={ruleset}
            onChange={(picked) => change({ ...AFRESH, ruleset: picked, question: undefined })}
          />
        )}
      </Enquire>
    </div>
  );
}

interface EnquireProps extends Pick<ReturnType<typeof useRulesTarget>, "target"> {
  enquiry: Enquiry;
  change(changes: Partial<Enquiry>): void;
  children: ReactNode;
}

function Enquire({ target, enquiry, change, children }: EnquireProps): ReactNode {
  const questions = useQuery("questions", {}, target);
  const rules = useQuery("rules", {}, target);
  if (!questions.data || !rules.data) return <Pending error={questions.error ?? rules.error} />;

  const all = [...questions.data, DICE];
  const found = all.find((one) => questionId(one) === enquiry.question) ?? (all[0] as QuestionView);
  const question = withSubjectsFirst(found);
  const isDice = found === DICE;
  const { sweep: _, ...unswept } = MODES;
  const mode = isDice && enquiry.mode === "sweep" ? "answer" : enquiry.mode;
  const View = VIEW_OF_MODE[mode];
  const a = enquiry.a ?? { input: question.example, ruling: {} };
  return (
    <>
      <div className="odds-bar">
        {children}
        <QuestionPicker
          questions={questions.data}
          chosen={question}
          onChange={(id) => change({ ...AFRESH, question: id })}
        />
        <Segmented
          label="How to ask"
          options={(isDice ? unswept : MODES) as typeof MODES}
          value={mode}
          onChange={(picked) => change({ mode: picked, b: enquiry.b ?? (picked === "compare" ? a : undefined) })}
        />
      </div>
      <View
        key={questionId(question)}
        asking={{ target, question }}
        rulings={isDice ? [] : rules.data.rulings}
        enquiry={{ ...enquiry, a }}
        change={change}
      />
    </>
  );
}
