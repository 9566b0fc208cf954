import type { Layout } from './tables'

/** A row is a conversation (`messages`), one message (`role` and `content`), or a `question` and its `answer`. */
export const CONVERSATION_LAYOUT = {
  columns: {
    conversation: ['conversation id', 'chat id', 'session id', 'thread id', 'ticket id', 'dialog id', 'dialogue id'],
    id: ['_id', 'task id'],
    time: ['timestamp', 'created at', 'started at', 'sent at', 'created', 'datetime', 'date'],
    date: [],
    messages: ['turns', 'conversations'],
    system: ['system prompt'],
    role: ['speaker', 'sender', 'author type', 'author', 'from'],
    content: ['message', 'text', 'body'],
    question: ['user input', 'user message', 'query', 'input', 'prompt', 'user', 'customer'],
    answer: ['response', 'actual output', 'bot response', 'bot answer', 'output', 'reply', 'assistant', 'bot'],
    fragments: ['retrieved contexts', 'retrieval context', 'contexts', 'context'],
    search_error: [],
    verdict: ['earlier verdict', 'evaluator verdict'],
    faithfulness: [],
    metrics: ['metrics data'],
  },
  required: [['messages', 'content', 'answer']],
} satisfies Layout

export const ARTICLE_LAYOUT = {
  columns: {
    id: ['_id', 'article id', 'doc id', 'document id', 'slug', 'url'],
    title: ['heading', 'subject', 'question', 'name'],
    text: ['content', 'contents', 'body', 'page content', 'answer', 'article'],
    scope: ['scopes'],
  },
  required: [['text']],
} satisfies Layout
