export const QuestionBubble = ({ text }: { text: string }) => (
  <p className="question" dir="auto">
    {text}
  </p>
);
